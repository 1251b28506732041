// Building the page. Strings become text nodes, so nobody's words can become markup.

const TOKEN = /\[secret(?:-\w+)?\]/g; // a report gives it with no key

export const NOT_UNDERSTOOD = "Not(Understood)";

export const $ = (id) => document.getElementById(id);

/** `make("p.quiet", "words", child)`. Children that are null, false or empty are left out. */
export function make(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  if (classes.length) element.classList.add(...classes);
  element.append(...children.filter(Boolean));
  return element;
}

export function button(classes, onclick, ...children) {
  return Object.assign(make(`button${classes}`, ...children), { type: "button", onclick });
}

export const link = (href, ...children) => Object.assign(make("a", ...children), { href });

/** Fills a `<select>` with a first option and then groups of names, and keeps its choice. */
export function offer(select, first, groups) {
  const chosen = select.value;
  select.replaceChildren(new Option(first, ""));
  for (const [label, names] of Object.entries(groups)) {
    const options = names.map((name) => new Option(name, name, false, name === chosen));
    if (names.length) select.append(Object.assign(make("optgroup", ...options), { label }));
  }
}

export function offerCallTypes(select, first, application) {
  const names = Object.keys(application.call_types).sort();
  offer(select, first, {
    Yours: names.filter((name) => !application.call_types[name]),
    Generic: names.filter((name) => application.call_types[name]),
  });
}

/** Fills the list in a box, which is hidden if there is nothing to put there. */
export function listProblems(box, problems) {
  const item = ({ place, message, source }) =>
    make("li", make("code", place), " ", message, source && make("pre", source));
  box.hidden = !problems.length;
  box.querySelector("ul").replaceChildren(...problems.map(item));
}

/** Words, with a mark in the place of each of the redactor's tokens. */
export function withSecrets(text) {
  const parts = String(text).split(TOKEN);
  return parts.flatMap((part, at) => (at ? [make("span.secret", "secret"), part] : [part]));
}

export const withoutSecrets = (text) => text.replace(TOKEN, " ").trim().replace(/\s+/g, " ");

/** A file's changes, from the `lines` of a unified diff. It has none if it is not text to show. */
export function diff({ file, lines }) {
  const line = (text) => {
    const number = text.match(/^@@ \S+ \+(\d+)/)?.[1];
    return number ? make("span.quiet", `From line ${number}`) : make({ "+": "ins", "-": "del" }[text[0]] ?? "span", text);
  };
  return make("figure.diff", make("figcaption", lines ? file : `${file} has changed`), ...(lines ?? []).map(line));
}

/** Each is `[count, words, tone]`. A count of nothing has no tone. */
export function figures(list) {
  const item = ([count, words, tone]) => make(count && tone ? `li.${tone}` : "li", make("b", `${count.toLocaleString()} `), words);
  return make("ul.figures", ...list.map(item));
}

export const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export const counted = (count, noun) => `${count.toLocaleString()} ${noun}${count === 1 ? "" : "s"}`;

/** A screen reader would announce the same words again. */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** Does the work, and shows in `element` why it failed if it does. */
export async function attempt(element, work) {
  element.textContent = "";
  try {
    await work();
  } catch (error) {
    element.textContent = error.message;
  }
}
