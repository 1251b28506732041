// The address says what is shown, so that anything can be linked to and Back works.
// It is `#NAME/PART/PART?QUERY`, such as `#call/3fa2c0de/2` or `#calls?outcome=transfer`.

import { $ } from "./dom.js";

const routes = new Map(); // the first is for an address that no other has

/** At `#name`, shows the `.page` with this id and calls `enter(parts, query)`. */
export function route(name, page, enter) {
  routes.set(name, { page, enter });
}

export function go(address) {
  if (location.hash === address) show();
  else location.hash = address;
}

/** For what the page already shows. It adds no step to go back through. */
export function noteAddress(address) {
  history.replaceState(null, "", address);
}

export function show() {
  const [, path, query] = location.hash.match(/^#?([^?]*)(.*)$/s);
  const [name, ...parts] = path.split("/");
  const { page, enter } = routes.get(name) ?? routes.values().next().value;
  for (const each of document.querySelectorAll(".page")) each.hidden = each.id !== page;
  for (const link of $("pages").children) link.ariaCurrent = link.dataset.page === page ? "page" : null;
  enter(parts, new URLSearchParams(query));
}

addEventListener("hashchange", () => {
  document.querySelectorAll("dialog").forEach((dialog) => dialog.close());
  show();
});
