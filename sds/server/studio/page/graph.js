// The flow graph, with the chosen turn lit up on it.

import { latest } from "./application.js";
import { $, button, make, offer } from "./dom.js";
import { OVERVIEW, boxesPassed, dialogsRun, took, whereabouts } from "./whereabouts.js";

const MARGIN = 14;

let view = null;
let drawn = null; // the version of the application
let trail = [];

/** While the turn stays the same, so does the dialog that the author chose to look at. */
export function showOnGraph(next, isSameTurn) {
  view = next;
  if (!latest) return;
  // A call has its own version. But once their own call is over, the author wants to see the new one.
  drawn = view && (view.call.isFromLog || !view.call.outcome) ? view.application : latest;
  const { pictures } = drawn;
  const names = (isBuiltIn) =>
    pictures.filter((each) => each.dialog && each.is_built_in === isBuiltIn).map((each) => each.dialog);
  const where = view && whereabouts(view.turn, drawn);
  trail = where?.trail ?? [];
  offer($("dialogs"), "Overview", { Yours: names(false), "Built in": names(true) });
  const isCurrent = !view || view.call.application_version === latest.version;
  const which = drawn.version === view?.call.application_version ? "that" : "the new one";
  $("flow-note").textContent = isCurrent ? "" : `This call has an earlier version, and is drawn on ${which}.`;
  draw(isSameTurn ? $("dialogs").value : (where?.show.dialog ?? OVERVIEW));
}

function draw(dialog) {
  const picture = drawn.pictures.find((each) => each.dialog === dialog) ?? drawn.pictures[0];
  const svg = new DOMParser().parseFromString(picture.svg, "image/svg+xml").documentElement;
  const here = trail.findLast((stop) => stop.dialog === dialog);
  $("dialogs").value = picture.dialog ?? OVERVIEW;
  $("graph").replaceChildren(svg);
  drawTrail(here);
  if (view) light(svg, view.turn, here?.box);
  svg.role = "img";
  svg.ariaLabel = `${picture.dialog ?? "Overview"}${here ? `, at ${here.name}` : ""}`;
  crop(svg);
  centre(svg.querySelector(".current") ?? [...svg.querySelectorAll(".passed")].at(-1));
}

function drawTrail(here) {
  const hadFocus = $("trail").contains(document.activeElement);
  const items = trail.map((stop) => {
    const control = button("", () => draw(stop.dialog), stop.name);
    return make("li", Object.assign(control, { ariaCurrent: stop === here ? "location" : null }));
  });
  $("trail").replaceChildren(make("ol", ...items));
  if (hadFocus) $("trail").querySelector("[aria-current]")?.focus();
}

function light(svg, turn, current) {
  const passed = boxesPassed(turn, drawn);
  if (current) passed.add(current);
  if (dialogsRun(turn, drawn).includes($("dialogs").value)) passed.add(svg.querySelector(".box").dataset.box);
  const hasSameLines = view.call.application_version === drawn.version;
  for (const part of svg.querySelectorAll(".box, .link")) {
    const { box, from, to, line } = part.dataset;
    const isTaken = hasSameLines && took(turn, from ?? box, Number(line));
    const joinsPassed = !$("dialogs").value && passed.has(from) && passed.has(to);
    part.classList.toggle("passed", isTaken || joinsPassed || passed.has(box));
    part.classList.toggle("current", Boolean(box) && box === current);
  }
}

function crop(svg) {
  const { x, y, width, height } = svg.getBBox();
  const size = [width + 2 * MARGIN, height + 2 * MARGIN];
  svg.setAttribute("viewBox", [x - MARGIN, y - MARGIN, ...size].join(" "));
  svg.style.setProperty("--width", `${size[0]}px`);
  svg.style.setProperty("--height", `${size[1]}px`);
}

/** Unlike `scrollIntoView`, this leaves the page where it is. */
function centre(box) {
  if (!box) return $("graph").scrollTo(0, 0);
  const [inner, outer] = [box.getBoundingClientRect(), $("graph").getBoundingClientRect()];
  $("graph").scrollBy(
    inner.x + inner.width / 2 - (outer.x + outer.width / 2),
    inner.y + inner.height / 2 - (outer.y + outer.height / 2),
  );
}

$("dialogs").onchange = () => draw($("dialogs").value);
$("fit").onclick = () => {
  $("fit").ariaPressed = $("graph").classList.toggle("fit");
  centre($("graph").querySelector(".current"));
};
document.addEventListener("application", () => showOnGraph(view, true));
