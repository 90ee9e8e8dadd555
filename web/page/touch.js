import { makeButton, makeStick } from "../thumbs/controls.js";
import { find, vibrate } from "../thumbs/dom.js";

/** @import { Arcade, Description } from "../wasm/arcade.js" */

/** The stick and the buttons of a touch screen. They show while fingers are what is being used. */
export class Touch {
  /** Whether this screen is one where pointing at something previews what a click would do. */
  isAiming = false;
  #isInUse = false;
  #arcade;

  /** @param {Arcade} arcade */
  constructor(arcade) {
    this.#arcade = arcade;
    makeStick(find("#stick"), find("#stick"), (way, isDown) => arcade.thumb(way, isDown));
    for (const id of ["first", "second", "escape"]) {
      makeButton(find(`#${id}`), (isDown) => arcade.thumb(id, isDown));
    }
    this.#setInUse(matchMedia("(pointer: coarse)").matches);
    addEventListener("pointerdown", (event) => this.#setInUse(event.pointerType === "touch"), true);
    addEventListener("keydown", () => this.#setInUse(false), true);
  }

  /** @param {boolean} isInUse */
  #setInUse(isInUse) {
    this.#isInUse = isInUse;
    this.#arcade.useTouch(isInUse);
    document.documentElement.classList.toggle("touch", isInUse);
    find("#turn").hidden = !isInUse;
  }

  /** @param {Description} description */
  follow({ scene, thumbs, isAiming, isSteering }) {
    this.isAiming = isAiming;
    find("#thumbs").hidden = thumbs.length === 0;
    // The alchemist follows a finger, and the stick would cover the vessels.
    find("#thumbs").classList.toggle("steering", isSteering && !scene.startsWith("potions/"));
    ["first", "second"].forEach((id, place) => {
      const label = find(`#${id} span`);
      if (label.textContent !== thumbs[place]) label.textContent = thumbs[place] ?? "";
    });
  }

  /** @param {number} milliseconds */
  rumble(milliseconds) {
    if (this.#isInUse && milliseconds > 0) vibrate(milliseconds);
  }
}
