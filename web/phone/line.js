/** @import { News } from "./messages.js" */

const PULSE_MS = 500;
/** The game says something every second. A dead network closes no socket, so silence is the sign. */
const SILENCE_MS = 3500;
const RETRY_MS = 700;
const TRIES_BEFORE_DOUBT = 6;

/**
 * The value under this key, after storing the new one if there is one. Storage may be forbidden.
 * @param {"localStorage" | "sessionStorage"} storage
 * @param {string} key
 * @param {string} [value]
 */
export function kept(storage, key, value) {
  try {
    if (value !== undefined) window[storage].setItem(key, value);
    return window[storage].getItem(key);
  } catch {
    return null;
  }
}

function newToken() {
  return [...crypto.getRandomValues(new Uint32Array(4))].map((part) => part.toString(16).padStart(8, "0")).join("");
}

/** The connection to the game. It calls again whenever it is cut off. */
export class Line {
  /** This tab's. The browser's last one is offered too, for a tab that was closed and opened anew. */
  #token = kept("sessionStorage", "token") ?? newToken();
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {Set<string>} */
  #held = new Set();
  #heardAt = 0;
  #failures = 0;
  #isSentAway = false;
  #onNews;
  #onTrouble;

  /**
   * @param {(news: News) => void} onNews
   * @param {(why: "calling" | "unanswered") => void} onTrouble
   */
  constructor(onNews, onTrouble) {
    this.#onNews = onNews;
    this.#onTrouble = onTrouble;
    kept("sessionStorage", "token", this.#token);
    // Hanging up lets go of every button at once, where falling silent would take a while.
    document.addEventListener("visibilitychange", () => (document.hidden ? this.#hangUp() : this.#call()));
    setInterval(() => this.#pulse(), PULSE_MS);
    this.#call();
  }

  callAgain() {
    this.#isSentAway = false;
    this.#call();
  }

  #call() {
    if (this.#socket || this.#isSentAway || document.hidden) return;
    this.#onTrouble(this.#failures < TRIES_BEFORE_DOUBT ? "calling" : "unanswered");
    const socket = (this.#socket = new WebSocket(new URL("line", location.href).href.replace(/^http/, "ws")));
    this.#heardAt = performance.now();
    socket.onopen = () => this.send({ type: "hello", token: this.#token, former: kept("localStorage", "token") });
    socket.onmessage = (/** @type {MessageEvent<string>} */ { data }) => this.#hear(JSON.parse(data));
    socket.onclose = () => this.#fail();
  }

  /** @param {News} news */
  #hear(news) {
    this.#heardAt = performance.now();
    this.#failures = 0;
    if (news.type === "looks") kept("localStorage", "token", this.#token);
    if (news.type === "goodbye") {
      this.#isSentAway = true;
      this.#hangUp();
    }
    this.#onNews(news);
  }

  #hangUp() {
    if (!this.#socket) return;
    this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
    this.#socket = undefined;
  }

  #fail() {
    this.#hangUp();
    this.#onTrouble(++this.#failures < TRIES_BEFORE_DOUBT ? "calling" : "unanswered");
    setTimeout(() => this.#call(), RETRY_MS * Math.min(this.#failures, 4));
  }

  #pulse() {
    if (this.#socket && performance.now() - this.#heardAt > SILENCE_MS) this.#fail();
    this.#sendHeld();
  }

  #sendHeld() {
    this.send({ type: "hold", buttons: [...this.#held] });
  }

  /**
   * @param {string} button
   * @param {boolean} isDown
   */
  hold(button, isDown) {
    if (isDown) this.#held.add(button);
    else this.#held.delete(button);
    this.#sendHeld();
  }

  /** @param {{ type: string } & Record<string, unknown>} message */
  send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }
}
