// The tab of logged calls: a list to search at `#calls?QUERY`, and one call at `#call/ID/TURN`.

import { ask } from "./api.js";
import { latest } from "./application.js";
import { $, WHEN, attempt, button, counted, link, make, offerCallTypes, withSecrets } from "./dom.js";
import { go, noteAddress, show } from "./router.js";
import { offerToSave } from "./saving.js";
import { Transcript } from "./transcript.js";

const TYPING_PAUSE = 200; // milliseconds
const CONTEXT = 40; // characters on each side of a match
const MOST_NAMED = 3; // values of one filter

const transcript = new Transcript($("logged-transcript"));
let query = new URLSearchParams(); // any fields of the server's filter
let listed = null; // the query that the rows are for
let opened = null;
let requests = 0; // only the newest is answered on the page
let typing = null;

const listAddress = (wanted = query) => (wanted.size ? `#calls?${wanted}` : "#calls");

/** Of what this tab last showed. */
export const address = () => (opened ? `#call/${opened.id}` : listAddress());

export function showList(_, wanted) {
  const last = opened;
  showView("listing");
  query = wanted;
  showFilters();
  const itsRow = last && listed === `${query}` && [...$("call-list").children].find((each) => each.call.id === last.id);
  if (!itsRow) return list();
  // The list stays as it was left, however many pages it had.
  const fresh = row({ ...itsRow.call, labels: last.turns.filter((turn) => turn.label).length });
  itsRow.replaceWith(fresh);
  fresh.firstChild.focus();
}

export function showCall([id, number]) {
  showView("logged");
  $("logged-about").textContent = "";
  $("save-logged").hidden = true;
  return request(async (isWanted) => {
    const call = await ask(`calls/${encodeURIComponent(id || "-")}`);
    const application = await versionOf(call);
    if (!isWanted()) return;
    opened = Object.assign(call, { isFromLog: true });
    $("logged-about").textContent = `Call ${call.id.slice(0, 8)}, ${WHEN.format(new Date(call.started))}`;
    Object.assign($("save-logged"), { hidden: false, onclick: () => offerToSave(call.id) });
    transcript.show(call, application);
    transcript.reveal((call.turns[Number(number)] ?? call.turns.find((turn) => turn.heard))?.number ?? 0);
    if (document.activeElement !== $("log-tab")) $("logged-transcript").focus({ preventScroll: true });
  });
}

/** Today's stands in for one that was not kept, but must not judge its scores. */
async function versionOf({ id, application_version: version }) {
  if (version === latest.version) return latest;
  return (await ask(`application?call=${id}`)) ?? { ...latest, thresholds: null };
}

function showView(name) {
  clearTimeout(typing);
  requests++;
  opened = null;
  $("log-error").textContent = "";
  for (const view of ["listing", "logged"]) $(view).hidden = view !== name;
  transcript.clear();
}

function request(work) {
  const number = ++requests;
  const isWanted = () => number === requests;
  return attempt($("log-error"), () => work(isWanted).catch((error) => isWanted() && Promise.reject(error)));
}

/** The newest calls or, given the id of the last one that is listed, those before it. */
function list(after = "") {
  return request(async (isWanted) => {
    const wanted = `${query}`;
    if (wanted !== listed) forgetRows();
    const { calls, total, has_more: hasMore } = await ask(`calls?${wanted}&after=${after}`);
    if (!isWanted()) return;
    const rows = calls.map(row);
    if (!after) $("call-list").replaceChildren();
    $("call-list").append(...rows);
    if (after) rows[0]?.firstChild.focus();
    listed = wanted;
    const none = query.size ? "No call matches." : "No calls yet. Make one in the Talk tab.";
    const part = hasMore ? `, of which the newest ${$("call-list").children.length} are shown` : "";
    $("call-count").textContent = total ? counted(total, "call") + part : none;
    Object.assign($("more"), { hidden: !hasMore, onclick: () => list(calls.at(-1).id) });
  });
}

function forgetRows() {
  $("call-list").replaceChildren();
  [listed, $("call-count").textContent, $("more").hidden] = [null, "", true];
}

function row(call) {
  const about = [WHEN.format(new Date(call.started)), call.caller, counted(call.length, "turn")];
  if (call.labels) about.push(counted(call.labels, "label"));
  const ending = call.route ? `To ${call.route}` : $("filters").querySelector(`[name=ending] [value="${call.ending}"]`).text;
  const { match, first_words: first } = call;
  const isInFirst = match && match.before + match.found + match.after === first;
  const control = link(
    ["#call", call.id, match?.turn].filter(Boolean).join("/"),
    isInFirst ? excerpt(match) : first ? make("b", ...withSecrets(first)) : make("b.quiet", "Nothing said"),
    make(call.route ? "span.pill.accent" : "span.pill", ending),
    match && !isInFirst && excerpt(match),
    make("small", about.filter(Boolean).join(" · ")),
  );
  return Object.assign(make("li", control), { call });
}

/** Cut at spaces, which a secret's token has none of. */
function excerpt({ before, found, after }) {
  const start = before.replace(new RegExp(`^.* (?=.{${CONTEXT}})`, "s"), "… ");
  const end = after.replace(new RegExp(`^(.{${CONTEXT}}\\S*) .*`, "s"), "$1 …");
  return make("span.match", ...withSecrets(start), make("mark", ...withSecrets(found)), ...withSecrets(end));
}

/** What the form's controls cannot show is a chip, which takes it off when pressed. */
function showFilters() {
  const controls = $("filters").querySelectorAll("[name]");
  for (const control of controls) {
    control.value = query.getAll(control.name).length === 1 ? query.get(control.name) : "";
    if (control.selectedIndex < 0) control.value = "";
  }
  const isInForm = (name) => [...controls].some((each) => each.name === name && each.value);
  $("other-filters").replaceChildren(...[...new Set(query.keys())].filter((name) => !isInForm(name)).map(chip));
}

function chip(name) {
  const [values, rest] = [query.getAll(name), new URLSearchParams(query)];
  rest.delete(name);
  const worded = (value) => (/^\d{4}-\d\d-\d\dT/.test(value) && Date.parse(value) ? WHEN.format(new Date(value)) : value);
  const which = values.length > MOST_NAMED ? `any of ${values.length}` : values.map(worded).join(" or ");
  const control = button("", () => go(listAddress(rest)), `${name.replaceAll("_", " ")}: ${which}`);
  return Object.assign(control, { title: "Take this filter off" });
}

$("filters").oninput = ({ target: { name, value, tagName } }) => {
  if (value.trim()) query.set(name, value);
  else query.delete(name);
  if (tagName === "SELECT") showFilters();
  noteAddress(listAddress());
  clearTimeout(typing);
  typing = setTimeout(() => list(), TYPING_PAUSE);
};
$("back").onclick = () => go(listAddress());
document.addEventListener("reconnected", () => $("log-error").textContent && !$("log").hidden && show());
document.addEventListener("application", () => {
  offerCallTypes($("filters").elements.call_type, "Any call-type", latest);
});
