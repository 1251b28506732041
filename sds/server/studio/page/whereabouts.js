// Say where a call is in its author's terms, though most questions are asked by templates.

export const OVERVIEW = "";
const BETWEEN_REQUESTS = ["top-level", "conversation"];

/**
 * The `trail` from the overview to the dialog that is asking, and the one of its stops to `show`.
 * A stop has the `dialog` to draw, the `box` to light on it, and a `name`. A dialog that ran in
 * the turn and is over by its end is a stop too, with no box.
 */
export function whereabouts(turn, application) {
  const isOwn = (dialog) => application.pictures.some((each) => each.dialog === dialog && !each.is_built_in);
  // The log keeps only the state that asked, and not the dialogs that led to it.
  const stack = turn.stack ?? (turn.asking ? [placeOf(turn.asking)] : []);
  const request = stack.findLast((place) => place.call_type)?.call_type;
  const stops = stack
    .filter((place, at) => isOwn(place.dialog) || at === stack.length - 1)
    .map(({ dialog, state }) => ({ dialog, box: `${dialog}/${state}`, name: `${dialog}/${state}` }));
  const start = overviewStop(turn, request, stack);
  const isOver = (dialog) => turn.outcome || !stack.some((place) => place.dialog === dialog);
  const over = dialogsRun(turn, application)
    .filter((dialog) => isOwn(dialog) && isOver(dialog))
    .map((dialog) => ({ dialog, box: null, name: `Through ${dialog}` }));
  if (turn.outcome) return { trail: [...over, start], show: turn.route ? start : (over.at(-1) ?? start) };
  const own = stops.findLast(({ dialog }) => isOwn(dialog));
  const asking = start.box ? start : (stops.at(-1) ?? start);
  return { trail: [start, ...over, ...stops], show: own ?? (request ? null : over.at(-1)) ?? asking };
}

/** A dialog that takes no arc leaves no trace, but the task that it served is then done. */
export function dialogsRun({ trace, endings }, { dialogs }) {
  const served = endings.filter(({ how }) => how === "done").map((each) => dialogs[each.call_type]);
  return [...new Set([...trace.map((step) => step.dialog), ...served])].filter(Boolean);
}

function overviewStop(turn, request, stack) {
  const stop = (box, name) => ({ dialog: OVERVIEW, box, name });
  if (turn.route) return stop(`route:${turn.route}`, `Transferred to ${turn.route}`);
  if (turn.outcome) return stop(null, "Hung up");
  if (request) return stop(`call-type:${request}`, request);
  const isKnown = turn.stack || BETWEEN_REQUESTS.includes(stack[0]?.dialog);
  return isKnown ? stop("open-question", "Open question") : stop(null, "Overview");
}

function placeOf(question) {
  const slash = question.lastIndexOf("/");
  return { dialog: question.slice(0, slash), state: question.slice(slash + 1) };
}

/** The boxes on the way to where the call is, whichever drawing they are in. */
export function boxesPassed(turn, application) {
  const places = (turn.stack ?? []).flatMap(({ dialog, state, call_type: request }) => [
    `${dialog}/${state}`,
    `dialog:${dialog}`,
    request && `call-type:${request}`,
  ]);
  const states = turn.trace.map(({ dialog, state }) => `${dialog}/${state}`);
  const dialogs = dialogsRun(turn, application).map((dialog) => `dialog:${dialog}`);
  const requests = [turn, ...turn.endings].map((each) => `call-type:${each.call_type}`);
  return new Set(["open-question", ...requests, ...dialogs, ...states, ...places].filter(Boolean));
}

/** Whether the turn took the arc, or ran the handler, that is written on this line. */
export function took(turn, from, line) {
  const [dialog, state] = from.split("/");
  const own = state?.startsWith("handler:") ? null : state;
  return turn.trace.some((step) => step.line === line && step.dialog === dialog && step.state === own);
}
