// The line to the host: a stream of screens down, and a queue of taps up. A tap leaves the queue
// only when the host has answered it, and the queue outlives the page.

/** @import {Answer, Scalar, Screen, Tap} from "./types.js" */
import { recall, remember } from "./storage.js";
import { language } from "./words.js";

const MOST_TAPS_A_REQUEST = 20;
const RETRY_MS = 1000;
// The host sends a beat every four seconds, since a stream can die in silence.
const SILENCE_MS = 10000;
const ANSWER_MS = 30000;

export class Link {
  /** @type {Screen | null} */
  screen = null;
  /** @type {"connecting" | "online" | "offline" | "stopped"} */
  status = "connecting";
  refusal = "";
  /** @type {Tap[]} */
  queue = JSON.parse(recall("taps") ?? "[]");

  #secret = recall("secret") ?? randomId(16);
  #serial = 0;
  #sending = 0;
  #stream = new AbortController();
  #request = new AbortController();
  #changed;

  /** @param {() => void} changed Called whenever there is something new to draw. */
  constructor(changed) {
    this.#changed = changed;
    remember("secret", this.#secret);
  }

  /** Opens the stream afresh, unless the page is out of sight. */
  reconnect() {
    this.#stream.abort();
    this.#stream = new AbortController();
    if (!document.hidden) this.#listen(this.#stream.signal);
  }

  /** @param {{path: string, value: Scalar} | {button: string}} what */
  tap(what) {
    /** @type {Tap} */
    const tap = { id: randomId(8), form: this.screen?.address ?? "", ...what };
    const last = this.queue.length > this.#sending ? this.queue.at(-1) : undefined;
    if (tap.path !== undefined && last?.path === tap.path && last.form === tap.form) {
      this.queue.pop();
    }
    this.refusal = "";
    this.#setQueue([...this.queue, tap]);
    this.#changed();
    this.#send();
  }

  /** @param {AbortSignal} closed */
  async #listen(closed) {
    while (!closed.aborted) {
      const attempt = new AbortController();
      const abort = () => attempt.abort();
      closed.addEventListener("abort", abort);
      let silence = setTimeout(abort, SILENCE_MS);
      try {
        const response = await this.#fetch("screens", { signal: attempt.signal });
        if (!response.ok) this.refusal = await response.text();
        let isFirst = true;
        for await (const answer of response.ok ? events(response) : []) {
          clearTimeout(silence);
          silence = setTimeout(abort, SILENCE_MS);
          if (isFirst) this.#startAfresh();
          isFirst = false;
          this.#take(answer);
          this.#send();
        }
      } catch {
        // The stream was cut, which the lines below deal with.
      }
      clearTimeout(silence);
      closed.removeEventListener("abort", abort);
      if (closed.aborted) return;
      this.#goOffline();
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }

  /** A host that has restarted counts from the start, and an old request may never be answered. */
  #startAfresh() {
    this.#serial = 0;
    if (this.status === "online") return;
    this.refusal = "";
    this.#request.abort();
  }

  async #send() {
    if (this.#sending || !this.queue.length) return;
    const taps = this.queue.slice(0, MOST_TAPS_A_REQUEST);
    this.#sending = taps.length;
    const answer = await this.#post(taps);
    if (answer) {
      const rest = this.queue.slice(taps.length);
      // A press that follows a refused tap was made on values that the host does not have.
      this.#setQueue(answer.refusal ? rest.filter((tap) => tap.button === undefined) : rest);
      this.#take(answer);
    } else {
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
    this.#sending = 0;
    this.#send();
  }

  /** @param {Tap[]} taps @returns {Promise<Answer | null>} Null if they must be sent again. */
  async #post(taps) {
    const request = new AbortController();
    this.#request = request;
    const patience = setTimeout(() => request.abort(), ANSWER_MS);
    try {
      const body = JSON.stringify(taps);
      const response = await this.#fetch("taps", { method: "POST", body, signal: request.signal });
      if (response.ok) return await response.json();
      if ([400, 413, 500].includes(response.status)) return { refusal: await response.text() };
    } catch {
      if (!request.signal.aborted) this.#goOffline();
    } finally {
      clearTimeout(patience);
    }
    return null;
  }

  /** @param {string} path @param {RequestInit} options */
  #fetch(path, options) {
    const headers = { Authorization: `Bearer ${this.#secret}`, "Accept-Language": language };
    return fetch(path, { ...options, headers });
  }

  /** @param {Answer} answer */
  #take({ screen, serial = 0, refusal, stopped }) {
    const status = stopped ? "stopped" : navigator.onLine ? "online" : "offline";
    if (!screen && !refusal && status === this.status) return;
    if (screen && serial > this.#serial) {
      if (screen.address !== this.screen?.address) this.refusal = "";
      this.screen = screen;
      this.#serial = serial;
    }
    this.status = status;
    this.refusal = refusal || this.refusal;
    this.#changed();
  }

  #goOffline() {
    if (this.status !== "stopped") this.status = "offline";
    this.#changed();
  }

  /** @param {Tap[]} queue */
  #setQueue(queue) {
    this.queue = queue;
    remember("taps", JSON.stringify(queue));
  }
}

/** @param {Response} response @returns {AsyncGenerator<Answer>} */
async function* events(response) {
  const reader = /** @type {ReadableStream<Uint8Array>} */ (response.body).getReader();
  const decoder = new TextDecoder();
  let text = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const parts = (text + decoder.decode(chunk.value, { stream: true })).split("\n\n");
    text = parts.pop() ?? "";
    for (const part of parts) yield JSON.parse(part.slice("data: ".length));
  }
}

/** @param {number} bytes */
function randomId(bytes) {
  const values = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(values, (value) => value.toString(16).padStart(2, "0")).join("");
}
