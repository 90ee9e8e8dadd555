/** @import { Arcade } from "../wasm/arcade.js" */

/**
 * Carries letters between the arcade and its rooms' nodes. Those run in a worker, which keeps time
 * while the tab is hidden or busy. It is started when the first room is opened.
 */
export class Rooms {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {string | undefined} */
  #code;
  #arcade;

  /** @param {Arcade} arcade */
  constructor(arcade) {
    this.#arcade = arcade;
    const code = new URLSearchParams(location.hash.slice(1)).get("room");
    if (code !== null) arcade.followLink(code);
    // A link that is pasted over this page's address loads nothing by itself.
    addEventListener("hashchange", () => location.reload());
  }

  #start() {
    const worker = new Worker(new URL("node.js", import.meta.url), { type: "module" });
    worker.onmessage = (/** @type {MessageEvent<{ line: number, bytes: Uint8Array }>} */ { data }) =>
      this.#arcade.deliver(data.line, data.bytes);
    worker.onerror = (event) => {
      event.preventDefault();
      worker.terminate();
      this.#worker = undefined;
      this.#arcade.cutLines();
    };
    return worker;
  }

  followArcade() {
    for (const letter of this.#arcade.takeLetters()) {
      const { line, bytes } = letter;
      letter.free();
      if (bytes.length > 0) this.#worker ??= this.#start();
      this.#worker?.postMessage({ line, bytes });
    }
    // So that reloading, or sending the address, leads into this room and no earlier one.
    const code = this.#arcade.roomCode();
    if (code !== this.#code) {
      history.replaceState(null, "", location.pathname + location.search + (code ? `#room=${code}` : ""));
    }
    this.#code = code;
    const text = this.#arcade.takeTextToCopy();
    if (text !== undefined) void this.#copy(text);
  }

  /** @param {string} text */
  async #copy(text) {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      // Plain HTTP has no clipboard, and a frame may not be allowed it.
      this.#arcade.tellOfUncopied();
    }
  }
}
