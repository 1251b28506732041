// Which version callers get, how the draft differs, and the dialog that publishes or undoes.

import { ask } from "./api.js";
import { $, WHEN, attempt, counted, listProblems, setText } from "./dom.js";

const MOST_NAMED = 3;

export function showVersions({ live, unpublished, revision, is_loading: isLoading, problem_count: mistakes }) {
  setText($("live"), `Callers get version ${live.version}, of ${WHEN.format(new Date(live.published))}`);
  setText($("live-error"), live.error ?? "");
  setText($("draft"), unpublished.length ? `Not published: ${named(unpublished)}` : "The same as live");
  $("draft-mark").classList.toggle("warn", unpublished.length > 0);
  $("publish").disabled = !unpublished.length || isLoading || mistakes > 0;
  $("publish").onclick = () => offerToPublish(revision, unpublished);
  setText($("undo"), `Back to version ${live.replaced}`);
  $("undo").hidden = !live.replaced;
  $("undo").onclick = () => offerToUndo(live);
}

function named(files) {
  const more = files.length > MOST_NAMED ? ` and ${files.length - MOST_NAMED} more` : "";
  return files.slice(0, MOST_NAMED).join(", ") + more;
}

function offerToPublish(revision, files) {
  const about = `If the draft passes its checks and tests, new callers get your changes to ${named(files)}.`;
  offer("Publish the draft", about, "Test and publish", async () => {
    const { version, tests, problems } = await ask("publish", "POST", { revision });
    if (version) return `Version ${version} is live. ${tests ? `${counted(tests, "test")} passed` : "It has no tests"}.`;
    listProblems($("refusal"), problems);
    throw new Error("Nothing was published.");
  });
}

function offerToUndo({ version, replaced }) {
  const about = `New callers get version ${replaced} in place of ${version}. Your files stay as they are.`;
  offer(`Go back to version ${replaced}`, about, "Go back", async () => {
    const live = await ask("undo", "POST", { version });
    return `Version ${live.version} is live again.`;
  });
}

/** `work` gives the words for its success. */
function offer(heading, about, verb, work) {
  const tell = (className, textContent) => Object.assign($("publishing-news"), { className, textContent });
  $("publishing").showModal();
  if ($("go-ahead").disabled) return; // the last is still under way
  $("publishing-heading").textContent = heading;
  $("publishing-about").textContent = about;
  Object.assign($("go-ahead"), { textContent: verb, hidden: false });
  $("refusal").hidden = true;
  $("publishing-error").textContent = "";
  tell("", "");
  $("publishing").onsubmit = async () => {
    $("go-ahead").disabled = $("refusal").hidden = true;
    $("close-publishing").focus();
    tell("note", "This may take a moment.");
    await attempt($("publishing-error"), async () => {
      tell("success", await work().finally(() => tell("", "")));
      $("go-ahead").hidden = true;
    });
    $("go-ahead").disabled = false;
    if (!$("publishing").open) $("publishing").showModal();
  };
}

$("close-publishing").onclick = () => $("publishing").close();
