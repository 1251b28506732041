// The Talk tab: its buttons, its keypad and the transcript of the call in progress.

import { ask } from "./api.js";
import { catchUp, latest } from "./application.js";
import { $, attempt, button, make, setText } from "./dom.js";
import { Line } from "./line.js";
import { offerToSave } from "./saving.js";
import { Transcript } from "./transcript.js";

const KEY_NAMES = { "*": "star", "#": "hash" };
const READ_AGAIN = 500; // milliseconds

const transcript = new Transcript($("talk-transcript"));
let line = null;
let turnsShown = 0;
let rereading = null;
let dialling = null;
let reading = Promise.resolve();

export function enter() {
  transcript.inspect();
  transcript.scrollToEnd();
}

/** Starts a call, unless one is in progress or starting. */
function dial(open) {
  if (line?.isOpen) return;
  dialling ??= attempt($("talk-error"), async () => {
    await catchUp();
    const fresh = new Line({
      onTurn: () => read(fresh, application),
      onChange: () => {
        if (!fresh.isOpen) forgetKeys();
        if (!fresh.isOpen && !fresh.isHungUp) giveBack(fresh.unanswered);
        showLine();
      },
      onLevel: (peak) => $("level").style.setProperty("--level", Math.sqrt(Math.max(peak, 0))),
      onError: (words) => ($("talk-error").textContent = words),
    });
    line = await open(fresh);
    const application = latest;
    turnsShown = 0;
    transcript.clear();
    showLine();
  }).finally(() => (dialling = null));
  return dialling;
}

/** Turns are read from the log, which takes back a number that later proves to be a secret. */
function read(from, application) {
  reading = reading.then(async () => {
    const call = await ask(`calls/${from.id}`);
    call.turns.forEach((turn) => Object.assign(turn, from.extras[turn.number]));
    if (from !== line) return;
    turnsShown = call.turns.length;
    transcript.show({ ...call, isCutOff: !from.isHungUp }, application);
    showWaiting();
    // The server finishes a slow turn before it logs the end.
    clearTimeout(rereading);
    if (from.isHungUp && !call.outcome) rereading = setTimeout(() => read(from, application), READ_AGAIN);
  }).catch((error) => ($("talk-error").textContent = error.message));
}

async function send(said) {
  await dial((fresh) => fresh.openTyped());
  if (!said) return;
  if (line?.isOpen && (said.keys || !line.isSpoken)) line.send(said);
  else if (!line?.isOpen) giveBack([said]);
  showWaiting();
}

/** Words that got no answer go back to where they were typed. */
function giveBack(unanswered) {
  $("words").value = [...unanswered.map((said) => said.text), $("words").value].filter(Boolean).join(" ");
}

/** Until the redactor has seen them, any digits may be a secret. */
function showWaiting() {
  const waiting = line?.isOpen ? line.sent.slice(Math.max(turnsShown, 1)) : [];
  const bubble = ({ text, keys }) => make("p.bubble", (keys ?? text).replace(/\d/g, "•") || "Silence");
  $("waiting").replaceChildren(...waiting.map(bubble));
}

function showLine() {
  const [isOpen, focused] = [Boolean(line?.isOpen), document.activeElement];
  const isSpoken = isOpen && line.isSpoken;
  // It keeps its place, so that the second half of a double click on Hang up cannot land on it.
  Object.assign($("speak"), { hidden: !latest.has_speech, disabled: isOpen });
  $("hang-up").hidden = !isOpen;
  $("level").hidden = !isSpoken;
  $("level").classList.toggle("speaking", isSpoken && line.isSpeaking);
  $("save-talk").hidden = isOpen || !line?.id;
  $("words").disabled = $("send").disabled = $("send-keys").disabled = isSpoken;
  $("keys").placeholder = isSpoken ? "Keys are sent at once" : "Keys; # sends them";
  if (isSpoken) $("words").placeholder = "Speak, or use the keypad";
  else $("words").placeholder = isOpen ? "Type; an empty line is silence" : "Type to start a call";
  setText($("line"), isSpoken ? "Microphone on" : isOpen ? "Typed call" : line ? "Call over" : "");
  showWaiting();
  if (focused.hidden || focused.disabled) $(isSpoken ? "hang-up" : "words").focus();
}

function noteKeys() {
  const field = $("keys");
  field.value = field.value.replace(/[^0-9*#]/g, "").slice(0, field.maxLength);
  if ((line?.isOpen && line.isSpoken) || field.value.endsWith("#")) sendKeys();
}

function sendKeys() {
  if ($("keys").value) send({ keys: $("keys").value });
  forgetKeys();
}

/** Keys that were never sent may be a secret's, and must not begin a later entry. */
function forgetKeys() {
  $("keys").value = "";
}

for (const key of "123456789*0#") {
  const press = () => {
    $("keys").value += key;
    noteKeys();
  };
  $("keypad").append(Object.assign(button(".key", press, key), { ariaLabel: KEY_NAMES[key] }));
}
$("keys").oninput = noteKeys;
$("keypad").onsubmit = sendKeys;
$("show-keypad").onclick = () => {
  forgetKeys();
  $("keypad").hidden = !$("keypad").hidden;
  $("show-keypad").ariaExpanded = !$("keypad").hidden;
  $("keys").focus();
  $("composer").scrollIntoView({ block: "end" });
  transcript.scrollToEnd();
};
$("composer").onsubmit = () => {
  const text = $("words").value.trim();
  $("words").value = "";
  forgetKeys();
  send(text || line?.isOpen ? { text } : null);
};
document.addEventListener("reconnected", () => ($("talk-error").textContent = ""));
$("speak").onclick = () => {
  forgetKeys();
  dial((fresh) => fresh.openSpoken());
};
$("hang-up").onclick = () => {
  forgetKeys();
  line.hangUp();
};
$("save-talk").onclick = () => offerToSave(line.id);
document.addEventListener("application", () => {
  const offer = (text) => button("", () => send({ text }), text);
  $("things-to-try").replaceChildren(...latest.things_to_try.map(offer));
  showLine();
});
