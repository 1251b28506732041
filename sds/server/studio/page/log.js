// The tab of logged calls: a list to search, and one call at a time.

import { ask } from "./api.js";
import { latest } from "./application.js";
import { $, WHEN, attempt, button, counted, make, offerCallTypes, withSecrets } from "./dom.js";
import { offerToSave } from "./saving.js";
import { Transcript } from "./transcript.js";

const TYPING_PAUSE = 200; // milliseconds

const transcript = new Transcript($("logged-transcript"));
let searches = 0;
let typing = null;

/** The newest calls or, given the id of the last one that is listed, those before it. */
function list(after = "") {
  const search = ++searches;
  const wanted = [...new FormData($("filters"))].filter(([, value]) => value);
  return attempt($("log-error"), async () => {
    const { calls, has_more: hasMore } = await ask(`calls?${new URLSearchParams([...wanted, ["after", after]])}`);
    if (search !== searches) return;
    const rows = calls.map(row);
    if (!after) $("call-list").replaceChildren();
    $("call-list").append(...rows);
    if (after) rows[0]?.firstChild.focus();
    const count = $("call-list").children.length;
    const none = wanted.length ? "No call matches." : "No calls yet. Make one in the Talk tab.";
    $("call-count").textContent = count ? counted(count, "call") : none;
    Object.assign($("more"), { hidden: !hasMore, onclick: () => list(calls.at(-1).id) });
  });
}

export function enter() {
  if (!$("listing").hidden) list();
  transcript.inspect();
}

function row(call) {
  const about = [WHEN.format(new Date(call.started)), call.caller, counted(call.length, "turn")];
  if (call.labels) about.push(counted(call.labels, "label"));
  const ending = call.route ? `To ${call.route}` : call.outcome ? "Hung up" : "Unfinished";
  const control = button(
    "",
    () => open(call.id, control),
    call.first_words ? make("b", ...withSecrets(call.first_words)) : make("b.quiet", "Nothing said"),
    make(call.route ? "span.pill.accent" : "span.pill", ending),
    make("small", about.filter(Boolean).join(" · ")),
  );
  return make("li", control);
}

function open(id, opener) {
  return attempt($("log-error"), async () => {
    const call = await ask(`calls/${id}`);
    [$("listing").hidden, $("logged").hidden] = [true, false];
    $("logged-about").textContent = `Call ${id.slice(0, 8)}`;
    transcript.clear();
    transcript.show(call, latest);
    transcript.choose(call.turns.find((turn) => turn.heard)?.number ?? 0);
    $("logged-transcript").scrollTop = 0;
    $("logged-transcript").focus();
    $("save-logged").onclick = () => offerToSave(id);
    $("back").onclick = () => {
      [$("listing").hidden, $("logged").hidden] = [false, true];
      transcript.clear();
      const labels = call.turns.filter((turn) => turn.label).length;
      const fresh = row({ ...call, labels });
      opener.parentElement.replaceWith(fresh);
      fresh.firstChild.focus();
    };
  });
}

$("filters").oninput = () => {
  clearTimeout(typing);
  typing = setTimeout(() => list(), TYPING_PAUSE);
};
document.addEventListener("application", () => {
  offerCallTypes($("filters").elements.call_type, "Any call-type", latest);
});
