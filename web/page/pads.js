/** @import { Arcade, Shake } from "../wasm/arcade.js" */

/** @typedef {{ number: number, model: string, buttons: boolean[], axes: number[] }} Known */

/** A stick at rest trembles by less, and must not keep the game from going idle. */
const AXIS_STEP = 0.05;

/** @returns {(Gamepad | null)[]} */
function plugged() {
  try {
    return navigator.getGamepads();
  } catch {
    // Some frames and some pages on plain HTTP may not ask.
    return [];
  }
}

/** The browser has no events for a pad's buttons, so each frame is compared with the last. */
export class Pads {
  /** @type {Map<number, Known>} By the browser's index, which it gives out again. */
  #known = new Map();
  #connections = 0;
  #arcade;
  #onPress;

  /**
   * @param {Arcade} arcade
   * @param {() => void} onPress
   */
  constructor(arcade, onPress) {
    this.#arcade = arcade;
    this.#onPress = onPress;
  }

  poll() {
    const pads = [...plugged()].flatMap((pad) => (pad?.connected ? [pad] : []));
    for (const [index, { number, model }] of this.#known) {
      if (pads.some((pad) => pad.index === index && pad.id === model)) continue;
      this.#arcade.unplug(number);
      this.#known.delete(index);
    }
    for (const pad of pads) this.#compare(pad, this.#known.get(pad.index) ?? this.#plugIn(pad));
  }

  /** @param {Gamepad} pad */
  #plugIn(pad) {
    /** @type {Known} */
    const known = { number: this.#connections++, model: pad.id, buttons: [], axes: [] };
    this.#known.set(pad.index, known);
    this.#arcade.plug(known.number, pad.id, pad.mapping === "standard");
    return known;
  }

  /**
   * @param {Gamepad} pad
   * @param {Known} known
   */
  #compare(pad, { number, buttons, axes }) {
    pad.buttons.forEach(({ pressed }, button) => {
      if (pressed === (buttons[button] ?? false)) return;
      buttons[button] = pressed;
      this.#arcade.padButton(number, button, pressed);
      if (pressed) this.#onPress();
    });
    pad.axes.forEach((value, axis) => {
      if (Math.abs(value - (axes[axis] ?? Infinity)) < AXIS_STEP) return;
      axes[axis] = value;
      this.#arcade.padAxis(number, axis, value);
    });
  }

  /** @param {Shake} shake */
  rumble(shake) {
    const { pad: number, percent, milliseconds: duration } = shake;
    shake.free();
    const pad = [...plugged()].find((pad) => pad && this.#known.get(pad.index)?.number === number);
    const effect = { duration, strongMagnitude: percent / 100, weakMagnitude: percent / 200 };
    // It fails on pads that have no motors.
    pad?.vibrationActuator?.playEffect("dual-rumble", effect).catch(() => {});
  }
}
