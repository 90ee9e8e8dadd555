import { find } from "../thumbs/dom.js";
import { speak } from "./curtain.js";

/** @import { Description } from "../wasm/arcade.js" */

/** Mirrors the screen's text into a live region, for screen readers. */
export class Narrator {
  #region = find("#screen-text");
  #language = "";

  /**
   * Lines that stay are left alone, so that only what is new is read out.
   * @param {Description} description It is used up.
   */
  tell(description) {
    const { scene, language, text } = description;
    description.free();
    if (language !== this.#language) speak((this.#language = language));
    if (scene !== this.#region.dataset.scene) this.#region.replaceChildren();
    this.#region.dataset.scene = scene;

    const lines = text.map((line) => `${line}\n`);
    for (const old of [...this.#region.children]) {
      if (!lines.includes(old.textContent ?? "")) old.remove();
    }
    let next = this.#region.firstElementChild;
    for (const line of lines) {
      if (next?.textContent === line) next = next.nextElementSibling;
      else this.#region.insertBefore(Object.assign(document.createElement("p"), { textContent: line }), next);
    }
    while (this.#region.children.length > lines.length) this.#region.lastElementChild?.remove();
  }
}
