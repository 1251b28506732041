// One call from this page, typed or spoken: the WebSocket API, at the address that has the draft.

import { openSocket } from "./api.js";
import { Loudspeaker, openMicrophone } from "./sound.js";

const NORMAL = 1000;

export class Line {
  id = null;
  isOpen = true;
  isSpeaking = false;
  isHungUp = false; // by this page
  /** What was typed or keyed in a typed call, by the turn that it is to be. */
  sent = [null];
  /** By turn, what the log does not keep: the `stack`, and `reply_seconds`. */
  extras = [];
  #socket;
  #listener;
  #waiting = []; // typed before the socket opened
  #earlyTiming = null;
  #loudspeaker = null;
  #closeMicrophone = null;

  /** The listener has `onTurn()`, `onChange()`, `onLevel(peak)` and `onError(words)`. */
  constructor(listener) {
    this.#listener = listener;
  }

  get isSpoken() {
    return Boolean(this.#loudspeaker);
  }

  openTyped() {
    this.#connect("text");
    return this;
  }

  async openSpoken() {
    this.#closeMicrophone = await openMicrophone((packet) => {
      if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(packet);
      this.#listener.onLevel(Math.max(...packet) / 32768);
    });
    this.#loudspeaker = new Loudspeaker((isSounding) => {
      if (this.isSpeaking === isSounding) return;
      this.isSpeaking = isSounding;
      this.#listener.onChange();
    });
    this.#connect("audio");
    return this;
  }

  /** What the server has not taken up. */
  get unanswered() {
    return this.sent.slice(Math.max(this.extras.length, 1));
  }

  send(said) {
    if (!this.isSpoken) this.sent.push(said);
    if (this.#socket.readyState === WebSocket.CONNECTING) this.#waiting.push(said);
    else this.#socket.send(JSON.stringify(said));
  }

  hangUp() {
    this.isHungUp = true;
    this.#loudspeaker?.clear();
    this.#socket.close(NORMAL);
  }

  #connect(kind) {
    const socket = (this.#socket = openSocket(kind));
    let isExplained = false;
    socket.onopen = () => this.#waiting.splice(0).forEach((said) => socket.send(JSON.stringify(said)));
    socket.onmessage = ({ data }) => {
      if (data instanceof ArrayBuffer) return this.#loudspeaker.play(data);
      const event = JSON.parse(data);
      if (event.type === "turn") this.#noteTurn(event);
      else if (event.type === "timing") this.#noteTiming(event.reply_seconds);
      else if (event.type === "clear") this.#loudspeaker.clear();
      else if ((isExplained = Boolean(event.detail))) this.#listener.onError(event.detail);
    };
    socket.onclose = ({ code }) => {
      if (code !== NORMAL && !isExplained && !this.isHungUp) this.#listener.onError("The line to the server was lost.");
      this.#closeMicrophone?.();
      this.#loudspeaker?.close();
      this.isOpen = false;
      this.#listener.onChange();
      if (this.id) this.#listener.onTurn();
    };
  }

  #noteTurn({ call, number, heard, stack, reply_seconds: seconds }) {
    this.id = call;
    const reply_seconds = heard ? (seconds ?? this.#earlyTiming) : undefined;
    this.extras[number] = { stack, reply_seconds };
    this.#earlyTiming = null;
    this.#listener.onTurn();
  }

  /** A spoken reply may begin before its turn is announced, or after. */
  #noteTiming(seconds) {
    const last = this.extras.at(-1);
    if (last?.reply_seconds === null) {
      last.reply_seconds = seconds;
      this.#listener.onTurn();
    } else {
      this.#earlyTiming = seconds;
    }
  }
}
