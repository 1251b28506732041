// Follow the draft as its author saves it, and show its mistakes.

import { ask } from "./api.js";
import { $, counted, listProblems, setText } from "./dom.js";
import { showVersions } from "./publishing.js";
import { show } from "./router.js";

const ASK_EVERY = 700; // milliseconds

/** The draft, which a new call from this page gets. */
export let latest = null;
let problemsShown = "[]";
let isAway = false; // the server

export async function catchUp(revision = null) {
  revision ??= (await ask("status")).revision;
  if (revision === latest?.revision) return;
  const loadedAt = latest && new Date().toLocaleTimeString();
  latest = { ...(await ask("application")), loadedAt };
  document.title = `${latest.name} · sds studio`;
  $("name").textContent = latest.name;
  $("file").textContent = latest.file;
  document.dispatchEvent(new Event("application"));
  if (!loadedAt) show();
}

export async function follow() {
  try {
    const status = await ask("status");
    await catchUp(status.revision);
    if (isAway) document.dispatchEvent(new Event("reconnected"));
    isAway = false;
    showProblems(status);
    showVersions(status);
    document.dispatchEvent(new CustomEvent("status", { detail: status }));
    if (status.is_loading) showStatus("warn", "Reloading");
    else if (status.problem_count) showStatus("bad", "Running the last good version");
    else showStatus("good", latest.loadedAt ? `Reloaded at ${latest.loadedAt}` : "Up to date");
  } catch (error) {
    isAway = true;
    showStatus("bad", error.message);
  }
  setTimeout(follow, ASK_EVERY);
}

function showStatus(tone, words) {
  $("status").className = `pill dotted ${tone}`;
  setText($("status"), words);
}

function showProblems({ problems, problem_count: count, warnings }) {
  if (problemsShown === (problemsShown = JSON.stringify([problems, warnings]))) return;
  const rest = count > problems.length ? ` Here are the first ${problems.length}.` : "";
  $("problems-heading").textContent = `${counted(count, "mistake")} to mend.${rest}`;
  listProblems($("problems"), problems);
  $("warnings").firstElementChild.textContent = counted(warnings.problem_count, "warning");
  listProblems($("warnings"), warnings.problems);
}
