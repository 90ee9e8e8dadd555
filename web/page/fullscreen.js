import { find } from "../thumbs/dom.js";

/** @import { Arcade } from "../wasm/arcade.js" */

/** Keeps the game's option and the browser's state the same, whichever of them changes. */
export class Fullscreen {
  #arcade;
  #isWanted = false;

  /** @param {Arcade} arcade */
  constructor(arcade) {
    this.#arcade = arcade;
    const button = find("#fullscreen");
    button.hidden = !document.fullscreenEnabled;
    button.addEventListener("click", () => void this.#ask(!document.fullscreenElement));
    document.addEventListener("fullscreenchange", () => this.#report());
  }

  followArcade() {
    if (this.#arcade.isFullscreen() === this.#isWanted) return;
    this.#isWanted = !this.#isWanted;
    void this.#ask(this.#isWanted);
  }

  /** @param {boolean} isWanted */
  async #ask(isWanted) {
    try {
      if (!isWanted) return await document.exitFullscreen();
      await document.documentElement.requestFullscreen({ navigationUI: "hide" });
      // Esc goes back in every menu. Holding it still leaves fullscreen.
      await navigator.keyboard?.lock(["Escape"]);
    } catch {
      // Not every frame may, and a pad's button does not always count as a press.
      this.#report();
    }
  }

  #report() {
    this.#isWanted = Boolean(document.fullscreenElement);
    this.#arcade.setFullscreen(this.#isWanted);
  }
}
