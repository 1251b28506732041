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
  if (!isCurrent) return $("trial").replaceChildren();
  const groups = result.flow.groups.map((each, at) => group(each, result.partings[at]));
  $("trial").replaceChildren(summary(result.flow), scope(result), ...groups);
}

function summary({ better, worse, diverged, reworded, same, cut_short: cutShort }) {
  return figures([
    [worse, "worse", "bad"],
    [better, "better", "good"],
    [diverged - better - worse, "different"],
    [reworded, "only reworded"],
    [same + cutShort, "the same"],
  ]);
}

function scope({ flow: { calls }, logged, version, damaged, omissions }) {
  return make(
    "p.quiet",
    `Version ${version} and the draft each took ${counted(calls, "logged call")}. `,
    logged > calls + damaged && `Those are the newest of ${logged.toLocaleString()}; sds replay takes them all. `,
    damaged && `${counted(damaged, "call")} could not be read. `,
    omissions.join(" "),
  );
}

function group({ at, calls, examples, unlisted }, parting) {
  const rows = examples.map(change);
  if (unlisted) rows.push(make("li.quiet", `And ${counted(unlisted, "more call")}, not listed.`));
  const rest = rows.splice(AT_FIRST);
  return make(
    "section.group",
    make("h3", `${counted(calls, "call")} at ${at}: ${parting.replace("->", "→")}`),
    make("ul", ...rows),
    rest.length && make("details", make("summary", `${calls - AT_FIRST} more`), make("ul", ...rest)),
  );
}

function change({ dialog, turn, effect, why, caller, said_before: before, said_after: after }) {
  const [tone, verdict] = EFFECTS[effect];
  const words = caller ? ["“", ...withSecrets(caller), "”"] : [`Turn ${turn}`];
  const reply = (whose, said) => [make("dt", whose), make("dd", ...withSecrets(said))];
  return make(
    "li",
    make("p", make(`span.pill.${tone}`, verdict), " ", link(`#call/${dialog}/${turn}`, ...words)),
    make("dl", ...reply("Live", before), ...reply("Draft", after), ...reply("Why", why)),
  );
}

$("try").onclick = () => trial.start();
$("publish-draft").onclick = () => $("publish").click();
$("add-call-type").onclick = () => offerToTeach({ examples: [] });
document.addEventListener("status", ({ detail }) => {
  status = detail;
  if (!$("draft-page").hidden) showChanges();
});
