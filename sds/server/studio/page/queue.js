// The page that labels the most useful turns, a key each. `#label?QUERY` takes them from some calls.

import { ask, giveLabel } from "./api.js";
import { latest } from "./application.js";
import { $, NOT_UNDERSTOOD, attempt, button, counted, make, withSecrets } from "./dom.js";
import { offerToTeach } from "./teaching.js";

const BATCH = 20;
const SUGGESTIONS = 5;
const MOST_CHOICES = 9; // each has a key

let query = new URLSearchParams();
let waiting = []; // the first is on the page
let done = []; // each with its `label`, which a skipped turn lacks
let choices = [];
let isBusy = false;

const isSame = (one, other) => one.call === other.call && one.number === other.number;

export function enter(_, wanted) {
  [query, waiting, done] = [wanted, [], []];
  $("queue-turn").hidden = true;
  act(async () => "");
}

/** A key that is pressed meanwhile would label a turn that nobody has seen. */
async function act(work) {
  if (isBusy) return;
  isBusy = true;
  await attempt($("queue-error"), async () => {
    $("queue-news").replaceChildren(...withSecrets(await work()));
    try {
      if (!waiting.length) waiting = await nextBatch();
    } finally {
      show();
    }
  });
  isBusy = false;
}

async function nextBatch() {
  const skipped = done.filter((turn) => !turn.label).length;
  const turns = await ask(`queue?${query}&count=${skipped + BATCH}`);
  return turns.filter((turn) => !done.some((each) => isSame(each, turn)));
}

function show() {
  const [turn] = waiting;
  $("queue-count").textContent = `${counted(done.filter((each) => each.label).length, "turn")} labelled`;
  [$("queue-turn").hidden, $("queue-empty").hidden] = [!turn, Boolean(turn)];
  for (const id of ["queue-none", "queue-skip"]) $(id).disabled = !turn;
  $("queue-teach").disabled = !turn?.is_over;
  $("queue-undo").disabled = !done.length;
  $("queue-search").value = "";
  $("queue").focus({ preventScroll: true });
  if (!turn) return (choices = []);
  Object.assign($("queue-call"), { href: `#call/${turn.call}/${turn.number}`, textContent: `Turn ${turn.number} of call ${turn.call.slice(0, 8)}` });
  for (const part of ["prompt", "heard", "say"]) $(`queue-${part}`).replaceChildren(...withSecrets(turn[part]));
  $("queue-note").textContent = turn.is_outdated ? "No call-type fitted this, but one that may has been added since." : "";
  showChoices();
}

function showChoices() {
  const scores = new Map(waiting[0].ranking);
  const words = $("queue-search").value.toLowerCase().split(" ").filter(Boolean);
  const isFound = (name) => words.every((word) => name.toLowerCase().includes(word));
  const isOffered = (name) => name !== NOT_UNDERSTOOD && Object.hasOwn(latest.call_types, name);
  choices = words.length
    ? Object.keys(latest.call_types).filter(isFound).sort((a, b) => a.length - b.length).slice(0, MOST_CHOICES)
    : [...scores.keys()].filter(isOffered).slice(0, SUGGESTIONS);
  const item = (name, at) => {
    const key = words.length ? (at ? "" : "Enter") : `${at + 1}`;
    return make("li", button("", () => label(name), make("kbd", key), make("span", name), make("small", scores.get(name)?.toFixed(2))));
  };
  $("queue-choices").replaceChildren(...(choices.length ? choices.map(item) : [make("li.empty", "No call-type has that name.")]));
}

function label(name, turn = waiting[0]) {
  if (!turn) return;
  act(async () => {
    if (name) await giveLabel(turn.call, turn.number, name);
    done.push({ ...turn, label: name });
    waiting = waiting.filter((each) => !isSame(each, turn));
    return `“${turn.heard}” ${name ? `is labelled ${name}` : "was skipped"}.`;
  });
}

function undo() {
  act(async () => {
    const turn = done.at(-1);
    if (turn.label) await giveLabel(turn.call, turn.number, null);
    waiting.unshift(done.pop());
    return "Undone.";
  });
}

function teach() {
  const [turn] = waiting;
  offerToTeach({ examples: [turn.heard], callType: choices[0], onSaved: (name) => label(name, turn) });
}

$("queue-none").onclick = () => label(NOT_UNDERSTOOD);
$("queue-skip").onclick = () => label(null);
$("queue-undo").onclick = undo;
$("queue-teach").onclick = teach;
$("queue-search").oninput = showChoices;
$("queue-search").onkeydown = ({ key, target }) => {
  if (key === "Enter" && target.value.trim() && choices.length) label(choices[0]);
  if (key === "Escape") show();
};
document.addEventListener("keydown", (event) => {
  const { key, target, repeat, ctrlKey, metaKey, altKey } = event;
  if ($("label-page").hidden || document.querySelector("dialog[open]") || target.matches("input")) return;
  if (repeat || ctrlKey || metaKey || altKey || key.length > 1) return;
  const control = [...$("queue").querySelectorAll("[aria-keyshortcuts]")].find((each) => each.ariaKeyShortcuts === key.toLowerCase());
  if (control === $("queue-search")) control.focus();
  else if (control) control.click();
  else if (choices[key - 1]) label(choices[key - 1]);
  else return;
  event.preventDefault();
});
