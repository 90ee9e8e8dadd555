import { find } from "../thumbs/dom.js";

/** @import { Arcade } from "../wasm/arcade.js" */

const MODIFIER = /^(Control|Meta|Alt|Shift)/;
const FUNCTION_KEY = /^F\d+$/;
/** With Ctrl or Cmd, in the editor: save, undo and redo. */
const COMMAND = /^[szy]$/i;

/** Keys go by position. Text comes through a hidden field, so that dead keys and pasting work. */
export class Keyboard {
  #field = find("#typing", HTMLInputElement);
  #arcade;

  /** @param {Arcade} arcade */
  constructor(arcade) {
    this.#arcade = arcade;
    addEventListener("keydown", (event) => this.#press(event));
    addEventListener("keyup", (event) => this.#release(event));
    this.#field.addEventListener("input", (event) => {
      if (!(event instanceof InputEvent && event.isComposing)) this.#type();
    });
    this.#field.addEventListener("compositionend", () => this.#type());
    // Only Chromium tells, and not in a frame. Elsewhere the layout is learnt key by key.
    navigator.keyboard?.getLayoutMap().then(
      (layout) => layout.forEach((character, code) => arcade.learnKey(code, character)),
      () => {},
    );
  }

  /** @param {KeyboardEvent} event */
  #isTheBrowsers({ code, key, ctrlKey, metaKey, altKey, shiftKey, target }) {
    if (MODIFIER.test(code)) return false;
    if (ctrlKey || metaKey) return altKey || !(this.#arcade.takesCommands() && COMMAND.test(key));
    const worksAButton = target instanceof HTMLButtonElement && ["Enter", "Space", "Tab"].includes(code);
    return (altKey && key !== "Enter") || FUNCTION_KEY.test(code) || (shiftKey && code === "Tab") || worksAButton;
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (event.isComposing || this.#isTheBrowsers(event)) return;
    const isTyping = document.activeElement === this.#field && event.code !== "Tab";
    if (!event.shiftKey && !event.getModifierState("AltGraph")) this.#arcade.learnKey(event.code, event.key);
    const isKnown = event.repeat || this.#arcade.key(event.code, true);
    if (isKnown && !isTyping && !MODIFIER.test(event.code)) event.preventDefault();
    // macOS sends no release for a key that was pressed with Cmd.
    if (event.metaKey && !MODIFIER.test(event.code)) this.#arcade.key(event.code, false);
  }

  /** @param {KeyboardEvent} event */
  #release(event) {
    this.#arcade.key(event.code, false);
  }

  #type() {
    this.#arcade.type(this.#field.value);
    this.#field.value = "";
  }

  followArcade() {
    // On a touch screen the game has its own board of letters, which the system's would cover.
    const isWanted = this.#arcade.wantsText() && !document.documentElement.classList.contains("touch");
    if (isWanted === (document.activeElement === this.#field)) return;
    if (!isWanted) this.#field.blur();
    else if (document.hasFocus()) this.#field.focus({ preventScroll: true });
  }
}
