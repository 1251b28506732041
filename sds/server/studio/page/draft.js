// The page that shows how the draft differs from the live version, and what it would do to logged calls.

import { ask } from "./api.js";
import { $, attempt, counted, diff, figures, link, make, withSecrets } from "./dom.js";
import { Job } from "./jobs.js";
import { noteAddress } from "./router.js";
import { offerToTeach } from "./teaching.js";

const EFFECTS = { worse: ["bad", "Worse"], better: ["good", "Better"], unjudged: ["plain", "Different"] };
const AT_FIRST = 3; // calls of a group

const trial = new Job("trial", showTrial);
let status = null;
let shownFor = null;

export function enter() {
  shownFor = null;
  trial.catchUp();
  if (status) showChanges();
}

/** `#teach?example=WORDS&example=WORDS`, with a `call_type` or a `library` if one is known. */
export function teach(_, query) {
  noteAddress("#draft");
  enter();
  const [callType, library] = ["call_type", "library"].map((name) => query.get(name) ?? "");
  offerToTeach({ examples: query.getAll("example"), callType, library });
}

function showChanges() {
  const { revision, live, unpublished, problems } = status;
  $("publish-draft").disabled = $("publish").disabled;
  if (shownFor === (shownFor = JSON.stringify([revision, live.version, unpublished, problems]))) return;
  const asked = shownFor;
  showTrial();
  attempt($("changes-error"), async () => {
    const changes = await ask("changes");
    const same = make("p.empty", "The draft is the same as the live version.");
    if (asked === shownFor) $("changes").replaceChildren(...(changes.length ? changes.map(diff) : [same]));
  });
}

function showTrial() {
  const { result, isRunning } = trial;
  $("try").disabled = isRunning || !status?.unpublished.length || status.problem_count > 0;
  const isCurrent = result && result.revision === status?.revision && result.version === status.live.version;
  $("trial").replaceChildren(...(isCurrent ? [summary(result), scope(result), ...result.groups.map(group)] : []));
}

function summary({ better, worse, diverged, reworded, same, cut_short: cutShort }) {
  return figures([
    [worse, "worse", "bad"],
    [better, "better", "good"],
    [Math.max(diverged - better - worse, 0), "different"],
    [reworded, "only reworded"],
    [same + cutShort, "the same"],
  ]);
}

function scope({ calls, logged, version, damaged, cut_short: cutShort }) {
  return make(
    "p.quiet",
    `Version ${version} and the draft each took ${counted(calls, "logged call")}. `,
    logged > calls + damaged && `Those are the newest of ${logged.toLocaleString()}; sds replay takes them all. `,
    cutShort && `${counted(cutShort, "call")} could be followed only part of the way. `,
    damaged && `${counted(damaged, "call")} could not be read.`,
  );
}

function group({ at, parting, changes }) {
  const order = Object.keys(EFFECTS);
  const rows = changes.toSorted((a, b) => order.indexOf(a.effect) - order.indexOf(b.effect)).map(change);
  const rest = rows.splice(AT_FIRST);
  return make(
    "section.group",
    make("h3", `${counted(changes.length, "call")} at ${at}: ${parting.replace("->", "→")}`),
    make("ul", ...rows),
    rest.length && make("details", make("summary", `${rest.length} more`), make("ul", ...rest)),
  );
}

function change({ dialog, turn, effect, caller, said_before: before, said_after: after }) {
  const [tone, verdict] = EFFECTS[effect];
  const words = caller ? ["“", ...withSecrets(caller), "”"] : [`Turn ${turn}`];
  const reply = (whose, said) => [make("dt", whose), make("dd", ...withSecrets(said))];
  return make(
    "li",
    make("p", make(`span.pill.${tone}`, verdict), " ", link(`#call/${dialog}/${turn}`, ...words)),
    make("dl", ...reply("Live", before), ...reply("Draft", after)),
  );
}

$("try").onclick = () => trial.start();
$("publish-draft").onclick = () => $("publish").click();
$("add-call-type").onclick = () => offerToTeach({ examples: [] });
document.addEventListener("status", ({ detail }) => {
  status = detail;
  if (!$("draft-page").hidden) showChanges();
});
