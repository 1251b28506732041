// A call as a conversation. The turn that is chosen in it is shown in the other panels.

import { button, make, withSecrets } from "./dom.js";
import { hasLabelFailed, inspect, verdictOn } from "./inspector.js";

export class Transcript {
  #element;
  #rows = []; // by turn
  #call = null;
  #application = null;
  #chosen = 0;

  constructor(element) {
    this.#element = element;
    element.onkeydown = (event) => {
      const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
      const row = step && this.#rows[this.#chosen + step];
      if (!row) return;
      event.preventDefault();
      this.choose(this.#chosen + step);
      row.querySelector("button").focus();
    };
    // A banner above takes some of its height, which must not hide the newest turn.
    let height = 0;
    new ResizeObserver(() => {
      if (height && element.scrollTop + height >= element.scrollHeight - 2) this.scrollToEnd();
      height = element.clientHeight;
    }).observe(element);
  }

  clear() {
    this.#element.replaceChildren();
    [this.#rows, this.#call] = [[], null];
    this.inspect();
  }

  /** Only turns that have changed are drawn again, so a screen reader is told only the news. */
  show(call, application) {
    const isLonger = call.turns.length > this.#rows.length;
    [this.#call, this.#application] = [call, application];
    call.turns.forEach((turn) => this.#draw(turn));
    const last = call.turns.findLastIndex((turn) => turn.input !== "disconnect");
    this.choose(isLonger ? last : this.#chosen);
    if (isLonger) this.scrollToEnd();
  }

  choose(number) {
    this.#chosen = number;
    this.#rows.forEach((row, at) => {
      row.classList.toggle("chosen", at === number);
      const control = row.querySelector("button");
      Object.assign(control, { ariaPressed: at === number, tabIndex: at === number ? 0 : -1 });
    });
    this.inspect();
  }

  reveal(number) {
    this.choose(number);
    this.#element.scrollTop = this.#rows[number - 1]?.offsetTop ?? 0;
  }

  inspect() {
    if (this.#element.closest("[role=tabpanel]").hidden) return;
    const [call, application] = [this.#call, this.#application];
    const turn = call?.turns[this.#chosen];
    const onLabel = ({ number, label }) => {
      if (this.#call?.id !== call.id) return;
      this.#call.turns[number].label = label;
      this.show(this.#call, this.#application);
    };
    inspect(turn && { call, turn, application, onLabel });
  }

  scrollToEnd() {
    this.#element.scrollTop = this.#element.scrollHeight;
  }

  #draw(turn) {
    const { number } = turn;
    const row = (this.#rows[number] ??= this.#newRow(number));
    const parts = [callerSide(turn), systemSide(turn, this.#call), facts(turn, this.#call, this.#application)];
    parts.forEach((part, at) => {
      const holder = row.children[at];
      if (holder.textContent !== make("div", ...part).textContent) {
        holder.replaceChildren(...part.filter(Boolean));
      }
    });
  }

  #newRow(number) {
    const details = Object.assign(button(".facts", null), { ariaLive: "off" });
    const element = make("div.turn", make("div.caller"), make("div.system"), details);
    element.onclick = () => this.choose(number);
    this.#element.append(element);
    return element;
  }
}

function callerSide({ input, heard }) {
  if (input === "silence") return [make("p.bubble.silence", "Silence")];
  if (heard === null) return [];
  const who = make("span.unseen", input === "keys" ? "Keys: " : "Caller: ");
  return [make(`p.bubble.${input}`, who, ...withSecrets(heard))];
}

function systemSide({ say, fault, services, input, outcome, route }, call) {
  const failures = services.filter(({ detail }) => detail);
  const hungUp = input === "disconnect" ? whoClosed(call) : "The system hung up";
  return [
    say && make("p.bubble", make("span.unseen", "System: "), ...withSecrets(say)),
    ...failures.map(({ service, detail }) => make("p.error", `Service ${service}: ${detail}`)),
    fault && make("p.error", `Fault: ${fault}`),
    outcome && make("p.ending", route ? `Transferred to ${route}` : hungUp),
  ];
}

function whoClosed({ is_timed_out: isTimedOut, isCutOff }) {
  if (isTimedOut) return "The server ended the call at its time limit";
  return isCutOff ? "The line was cut" : "The caller hung up";
}

function facts(turn, call, application) {
  const { number, call_type: callType, score, reply_seconds: seconds, label } = turn;
  const { tone } = verdictOn(callType, score, application);
  return [
    make("span", `Turn ${number} `),
    callType && make(`span.pill.${tone}`, `${callType} ${score.toFixed(2)} `),
    label && make("span.pill.accent", `Labelled ${label} `),
    hasLabelFailed(call, turn) && make("span.pill.bad", "Label not saved "),
    seconds && make("span.timing", `replied in ${Math.round(seconds * 1000)} ms`),
  ];
}
