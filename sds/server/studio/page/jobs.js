// Long work that the server does. It goes on, and keeps its result, whatever the page does.

import { ask } from "./api.js";
import { $, attempt } from "./dom.js";

const ASK_EVERY = 400; // milliseconds

export class Job {
  isRunning = false;
  result = null;
  #name;
  #onChange;
  #requests = 0;

  /** The page has `#NAME-progress` and `#NAME-error`. */
  constructor(name, onChange) {
    [this.#name, this.#onChange] = [name, onChange];
  }

  start(options = {}) {
    if (!this.isRunning) this.#follow("POST", options);
  }

  catchUp() {
    this.#follow("GET");
  }

  #follow(method, body) {
    const request = ++this.#requests;
    if (body) this.#show({ is_running: true });
    attempt($(`${this.#name}-error`), async () => {
      const state = await ask(this.#name, method, body).catch(({ message }) => ({ error: message }));
      if (request !== this.#requests) return;
      this.#show(state);
      if (state.error) throw new Error(state.error);
      if (state.is_running) setTimeout(() => request === this.#requests && this.catchUp(), ASK_EVERY);
    });
  }

  #show({ is_running: isRunning = false, progress, result = null }) {
    const bar = $(`${this.#name}-progress`);
    bar.hidden = !isRunning;
    if (progress) bar.value = progress;
    else bar.removeAttribute("value");
    const isNews = !(isRunning && this.isRunning);
    [this.isRunning, this.result] = [isRunning, result];
    if (isNews) this.#onChange();
  }
}
