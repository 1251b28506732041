// How the line is doing, at `#overview?since=WHEN&until=WHEN`. It is the page of `sds report`.

import { ask } from "./api.js";
import { $, attempt } from "./dom.js";
import { go } from "./router.js";

const USUAL = "7d";
const DATE = /^\d{4}-\d\d-\d\d$/;

const { age, since, until } = $("period").elements;
let requests = 0; // only the newest is answered on the page

export function enter(_, query) {
  showPeriod(query);
  const forFile = new URLSearchParams([...query, ["studio", location.origin + location.pathname]]);
  $("download-report").href = `studio/api/overview/report.html?${forFile}`;
  const number = ++requests;
  $("overview").ariaBusy = true;
  return attempt($("overview-error"), async () => {
    const { html, error } = await ask(`overview?${query}`).catch((error) => ({ html: "", error }));
    if (number !== requests) return;
    $("overview").ariaBusy = false;
    $("overview").innerHTML = html; // the server has escaped all that is not its own
    if (error) throw error;
  });
}

function showPeriod(query) {
  age.value = query.has("until") ? "" : (query.get("since") ?? USUAL);
  if (age.selectedIndex < 0) age.value = "";
  for (const input of [since, until]) {
    const given = query.get(input.name);
    const day = DATE.test(given) ? given : "";
    if (input.value !== day) input.value = day; // or it would lose its place as one types
  }
}

$("period").onchange = ({ target }) => {
  if (!since.validity.valid || !until.validity.valid) return; // as with a year half typed
  const chosen = target === age ? { since: age.value } : { since: since.value, until: until.value };
  go(`#overview?${new URLSearchParams(Object.entries(chosen).filter(([, value]) => value))}`);
};
