// The page that runs `sds learn`, and lists the versions that it has made.

import { ask } from "./api.js";
import { $, WHEN, attempt, button, counted, figures, link, make, withSecrets } from "./dom.js";
import { Job } from "./jobs.js";

const STATES = { live: ["good", "Live"], retired: ["plain", "Retired"], refused: ["bad", "Refused"] };
const PER_CENT = new Intl.NumberFormat(undefined, { style: "percent", maximumFractionDigits: 1 });

const learning = new Job("learn", () => {
  $("start-learning").disabled = learning.isRunning;
  $("lessons").replaceChildren(...(learning.result ? report(learning.result).filter(Boolean) : []));
  if (!learning.isRunning) attempt($("learned-error"), showVersions);
});

export function enter() {
  learning.catchUp();
  if (learning.isRunning) attempt($("learned-error"), showVersions);
}

function report(found) {
  const { calls, lessons, comparison, changes, rolled_back: rolledBack } = found;
  return [
    verdict(found),
    figures([
      [calls, "new calls read"],
      [lessons, "lessons"],
      [found.set_aside + found.outdated + rolledBack, "set aside"],
    ]),
    found.forgotten && make("p", `It forgot ${counted(found.forgotten, "lesson")} from deleted calls.`),
    found.outdated && make("p", link("#label", `${counted(found.outdated, "turn")} may fit a call-type that was added since it was labelled.`)),
    rolledBack && make("p", button("", () => learning.start({ afresh: true }), `Learn ${counted(rolledBack, "rolled-back lesson")} again`)),
    comparison && measures(comparison),
    changes.length && make("section.group", make("h3", "Understood differently"), make("ul", ...changes.map(change))),
  ];
}

function verdict({ before, version }) {
  if (!version) return make("p.success", `There was nothing new to learn, so version ${before.number} stayed live.`);
  if (version.state === "live") return make("p.success", `Version ${version.number} passed its checks and went live.`);
  const advice = "Label or delete the calls that are wrong, or mend the test, and learn again.";
  return make("p.error", [`Version ${version.number} was refused:`, ...version.reasons, advice].join("\n"));
}

function measures({ answers, out_of_scope: strays, tests }) {
  const row = (title, { count, before, after }, format = String) =>
    count && make("tr", make("th", title), ...[`${count}`, format(before), format(after)].map((cell) => make("td", cell)));
  return make(
    "table",
    make("tr", make("td"), ...["Of", "Before", "After"].map((title) => make("th", title))),
    row("Chance given to held-out answers", answers, PER_CENT.format),
    row("Out-of-scope sentences taken for requests", strays),
    row("Test conversations passed", tests),
  );
}

function change({ text, before, after, why, call_id: call }) {
  const guess = (when, [name, score]) => [make("dt", when), make("dd", `${name} ${score.toFixed(2)}`)];
  return make(
    "li",
    make("p", link(`#call/${call}`, "“", ...withSecrets(text), "”"), " ", make("small", why)),
    make("dl", ...guess("Before", before), ...guess("After", after)),
  );
}

async function showVersions() {
  $("learned").replaceChildren(...(await ask("learned")).reverse().map(version));
}

function version({ number, state, made, parent, lessons, reasons }) {
  const [tone, words] = STATES[state];
  const about = number
    ? `${WHEN.format(new Date(made))}, from version ${parent}, with ${counted(lessons, "lesson")}`
    : "The application as written";
  const use = () =>
    attempt($("learned-error"), async () => {
      await ask("learned/live", "PUT", { version: number });
      await showVersions();
    });
  return make(
    "li",
    make("p", make("b", `Version ${number} `), make(`span.pill.${tone}`, words), make("small", [about, ...reasons].join("\n"))),
    state === "retired" && Object.assign(button("", use, "Use"), { ariaLabel: `Use version ${number}` }),
  );
}

$("start-learning").onclick = () => learning.start();
