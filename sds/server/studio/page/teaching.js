// The dialog that turns callers' words into examples or a new call-type, and shows the edit first.

import { ask } from "./api.js";
import { catchUp, latest } from "./application.js";
import { $, attempt, diff, offerCallTypes, withoutSecrets } from "./dom.js";

const TYPING_PAUSE = 300; // milliseconds
const BUNDLED = "This application is part of sds itself, so the edit cannot be saved.";

const fields = $("teaching").querySelector("form").elements;
let shown = null; // the proposal whose edit is on the page, with that edit's key
let previews = 0;
let typing = null;

/**
 * With no `callType`, or one that the application lacks, it offers a new one. `library` is NAME or
 * DOMAIN/NAME. `onSaved` is given the call-type's name.
 */
export function offerToTeach({ examples, callType = "", library = "", onSaved = () => {} }) {
  const isKnown = Object.hasOwn(latest.call_types, callType);
  fields.examples.form.reset();
  offerCallTypes(fields.known, "A new call-type", latest);
  fields.examples.value = examples.map(withoutSecrets).join("\n");
  [fields.known.value, fields.name.value] = isKnown ? [callType, ""] : ["", callType];
  fields.library.value = library;
  $("teaching-diff").replaceChildren();
  $("teaching").onsubmit = () => save(onSaved);
  $("teaching").showModal();
  (isKnown || library ? fields.known : fields.name).focus();
  noteChange();
  ask("library").then((names) => $("library").replaceChildren(...names.map((name) => new Option(name))), () => {});
}

function noteChange() {
  $("new-call-type").hidden = Boolean(fields.known.value);
  fields.name.disabled = Boolean(fields.library.value.trim());
  $("save-edit").disabled = true;
  $("teaching-error").textContent = "";
  previews++;
  clearTimeout(typing);
  typing = setTimeout(preview, TYPING_PAUSE);
}

function proposal() {
  const examples = fields.examples.value.split("\n");
  if (fields.known.value) return { examples, call_type: fields.known.value };
  const { name, library, topic, route } = fields;
  return { examples, call_type: name.value, library: library.value, topic: topic.value, route: route.value };
}

async function preview() {
  const [request, proposed] = [previews, proposal()];
  const edit = await ask("edit", "POST", proposed).catch((error) => ({ error: error.message, notes: [] }));
  if (request !== previews) return;
  shown = { ...proposed, seen: edit.key };
  $("teaching-diff").replaceChildren(...(edit.error ? [] : [diff(edit)]));
  $("teaching-note").textContent = [edit.error, ...edit.notes, latest.is_bundled && BUNDLED].filter(Boolean).join("\n");
  $("save-edit").disabled = Boolean(edit.error) || latest.is_bundled;
}

async function save(onSaved) {
  $("save-edit").disabled = true;
  $("teaching-note").textContent = "Saving, and loading the draft.";
  await attempt($("teaching-error"), async () => {
    const { call_type: name } = await ask("edit", "PUT", shown);
    await catchUp();
    $("teaching").close();
    onSaved(name);
  });
  if ($("teaching").open) preview();
}

$("teaching").oninput = noteChange;
fields.known.onkeydown = ({ key }) => key === "Enter" && $("save-edit").click();
$("close-teaching").onclick = () => $("teaching").close();
