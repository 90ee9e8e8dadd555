import { CLICK_MS } from "../thumbs/controls.js";
import { vibrate } from "../thumbs/dom.js";
import { followFinger } from "../thumbs/finger.js";

/** @import { Line } from "./line.js" */

const [WIDTH, HEIGHT] = [640, 360];
/** The game's pixels for each that a finger moves. */
const GAIN = 1.2;
/** A finger that strays less, and is lifted sooner, has tapped. */
const [TAP_DISTANCE, TAP_MS] = [9, 350];
const SENT_EVERY_MS = 16;

/** It moves the pointer from where it is, as a laptop's does, so that eyes can stay on the game. */
export class Trackpad {
  #at = { x: WIDTH / 2, y: HEIGHT / 2 };
  #isDue = false;
  #line;

  /**
   * @param {HTMLElement} element
   * @param {Line} line
   */
  constructor(element, line) {
    this.#line = line;
    let [landed, last, isSliding] = [{ x: 0, y: 0, time: 0 }, { x: 0, y: 0 }, false];
    followFinger(element, {
      land: ({ x, y }) => {
        [landed, last, isSliding] = [{ x, y, time: performance.now() }, { x, y }, false];
        this.#send(false);
      },
      move: ({ x, y }) => {
        isSliding ||= Math.hypot(x - landed.x, y - landed.y) > TAP_DISTANCE;
        if (!isSliding) return;
        this.#move(x - last.x, y - last.y);
        last = { x, y };
      },
      lift: (isWilled) => {
        if (!isWilled || isSliding || performance.now() - landed.time > TAP_MS) return;
        vibrate(CLICK_MS);
        this.click();
      },
    });
  }

  click() {
    this.#send(true);
  }

  /**
   * @param {number} dx
   * @param {number} dy
   */
  #move(dx, dy) {
    const within = (/** @type {number} */ value, /** @type {number} */ size) => Math.min(size - 1, Math.max(0, value));
    this.#at = { x: within(this.#at.x + GAIN * dx, WIDTH), y: within(this.#at.y + GAIN * dy, HEIGHT) };
    if (this.#isDue) return;
    this.#isDue = true;
    setTimeout(() => {
      this.#isDue = false;
      this.#send(false);
    }, SENT_EVERY_MS);
  }

  /** @param {boolean} clicks */
  #send(clicks) {
    this.#line.send({ type: "point", x: Math.round(this.#at.x), y: Math.round(this.#at.y), clicks });
  }
}
