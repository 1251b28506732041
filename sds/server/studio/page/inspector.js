// What lies behind one turn: its scores, attributes, steps and label.

import { giveLabel } from "./api.js";
import { latest } from "./application.js";
import { $, NOT_UNDERSTOOD, make, offerCallTypes, setText, withSecrets } from "./dom.js";
import { showOnGraph } from "./graph.js";
import { offerToTeach } from "./teaching.js";

const BEST = 4;

/** By call and turn, what became of the last attempt to label it. */
const labelNews = new Map();
let shown = null;

const keyOf = (call, turn) => `${call.id}/${turn.number}`;

export const hasLabelFailed = (call, turn) => labelNews.get(keyOf(call, turn))?.tone === "bad";

export function verdictOn(callType, score, { thresholds }) {
  if (callType === NOT_UNDERSTOOD) return { tone: "bad", words: "Not understood" };
  if (!thresholds) return { tone: "plain", words: "Thresholds unknown" };
  const [low, high] = thresholds;
  if (score < low) return { tone: "bad", words: "Below low" };
  if (score < high) return { tone: "warn", words: "Between thresholds" };
  return { tone: "good", words: "Above high" };
}

/** `view` is `{ call, turn, application, onLabel }`, or nothing if there is no call. */
export function inspect(view) {
  const isSameTurn = view?.call.id === shown?.call.id && view?.turn.number === shown?.turn.number;
  const { turn, application } = (shown = view) ?? {};
  fill("scores", turn?.ranking.length && scores(turn, application), whyNoScores(turn));
  fill("attributes", turn && attributes(turn, application), "No values yet.");
  fill("steps", turn && steps(turn, application), "No arc taken yet.");
  const { tone, words } = turn?.call_type ? verdictOn(turn.call_type, turn.score, application) : {};
  Object.assign($("verdict"), { hidden: !tone, className: `pill ${tone}`, textContent: words });
  $("labelling").hidden = $("teach").hidden = turn?.input !== "utterance";
  // Until a call is over, a later turn may yet show that this one held a secret.
  $("teach").disabled = !view?.call.outcome;
  if (!isSameTurn) $("label").value = turn?.label ?? turn?.call_type ?? "";
  const news = turn && labelNews.get(keyOf(view.call, turn));
  $("labelled").className = news?.tone ?? "";
  setText($("labelled"), news?.words ?? "");
  showOnGraph(view, isSameTurn);
}

function fill(id, content, otherwise) {
  $(id).replaceChildren(content || make("p.empty", otherwise));
}

function whyNoScores(turn) {
  return turn?.heard ? "An answer, with no call-type." : "Call-types are scored when the caller speaks.";
}

function scores({ ranking, call_type: chosen, score: its }, application) {
  // A rule, a key or a plain yes may settle a turn otherwise than the classifier ranks it.
  const best = [[chosen, its], ...ranking.filter(([name]) => name !== chosen)].slice(0, BEST);
  const rows = best.map(([name, score]) => {
    const meter = make(`span.meter.${verdictOn(name, score, application).tone}`, make("i"));
    meter.style.setProperty("--score", score);
    const label = Object.assign(make("span.name", name), { title: name });
    return make("li", label, meter, make("b", score.toFixed(2)));
  });
  if (!application.thresholds) return make("ul.ranking", ...rows);
  const [low, high] = application.thresholds;
  const list = make("ul.ranking.marked", ...rows, make("li.scale", `Thresholds: low ${low}, high ${high}`));
  list.style.setProperty("--low", low);
  list.style.setProperty("--high", high);
  return list;
}

function attributes({ attributes: values, confidences, choice_score: choice, kind }, application) {
  const pill = (score) => make(`span.pill.${verdictOn(null, score, application).tone}`, score.toFixed(2));
  const row = (name, value, score) => [
    make("dt", name),
    make("dd", ...withSecrets(value), ...(score === undefined ? [] : [" ", pill(score)])),
  ];
  const rows = [
    ...Object.entries(values).flatMap(([name, value]) => row(name, value, confidences[name])),
    ...(choice === null ? [] : row("choice", "", choice)),
    ...(kind ? row("kind of turn", kind) : []),
  ];
  return rows.length && make("dl.values", ...rows);
}

function steps({ trace, services }, { pictures }) {
  const builtIn = pictures.filter((each) => each.is_built_in).map((each) => each.dialog);
  const isBuiltIn = (text) => builtIn.includes(text.split(/[/ ]/)[0]);
  const arcs = trace.map(({ text, file, line }) => {
    const place = Object.assign(make("small", `${file.split(/[\\/]/).at(-1)}:${line}`), { title: file });
    return make("li", make(isBuiltIn(text) ? "code.quiet" : "code", text.replace("->", "→")), " ", place);
  });
  const invokes = services.map(({ service, status, arguments: given, data }) => {
    const summary = make("summary", make("code", `invoke ${service}`), " ", make("small", status));
    return make("li", make("details", summary, make("pre", JSON.stringify({ given, data }, null, 1))));
  });
  return arcs.length + invokes.length && make("ul.steps", ...invokes, ...arcs);
}

async function label({ call, turn, onLabel }, name) {
  const tell = (tone, words) => {
    labelNews.set(keyOf(call, turn), { tone, words });
    onLabel(turn);
  };
  tell("", "");
  try {
    turn.label = await giveLabel(call.id, turn.number, name);
    tell("good", turn.label ? `Labelled ${turn.label}.` : "It has no label now.");
  } catch (error) {
    tell("bad", `Not saved. ${error.message}`);
  }
}

$("labelling").onsubmit = () => label(shown, $("label").value || null);
$("teach").onclick = () => {
  const view = shown;
  const chosen = $("label").value;
  offerToTeach({
    examples: [view.turn.heard],
    callType: chosen === NOT_UNDERSTOOD ? "" : chosen,
    onSaved: (name) => label(view, ($("label").value = name)),
  });
};
document.addEventListener("application", () => offerCallTypes($("label"), "No label", latest));
