// A stick and a button for thumbs.

import { vibrate } from "./dom.js";
import { followFinger } from "./finger.js";

/** @typedef {"up" | "down" | "left" | "right"} Way */

/** Of the stick's radius. */
const DEAD_ZONE = 0.22;
/** How much further the other axis must lean to take over, so that a diagonal does not chatter. */
const LOYALTY = 1.25;
export const CLICK_MS = 12;

/**
 * One way at a time, since mazes and menus have no diagonals.
 * @param {number} x
 * @param {number} y
 * @param {Way | undefined} before
 * @returns {Way | undefined}
 */
function wayOf(x, y, before) {
  if (Math.hypot(x, y) < DEAD_ZONE) return undefined;
  const wasAcross = before === "left" || before === "right";
  const bias = before === undefined ? 1 : wasAcross ? LOYALTY : 1 / LOYALTY;
  if (Math.abs(x) * bias > Math.abs(y)) return x < 0 ? "left" : "right";
  return y < 0 ? "up" : "down";
}

/**
 * @param {HTMLElement} zone Where a thumb may land.
 * @param {HTMLElement} stick
 * @param {(way: Way, isDown: boolean) => void} onChange
 */
export function makeStick(zone, stick, onChange) {
  /** @type {Way | undefined} */
  let way;
  let centre = { x: 0, y: 0, radius: 1 };

  /**
   * @param {number} x
   * @param {number} y
   */
  const lean = (x, y) => {
    const length = Math.max(1, Math.hypot(x, y));
    stick.style.setProperty("--x", String(x / length));
    stick.style.setProperty("--y", String(y / length));
    const before = way;
    way = wayOf(x, y, before);
    if (before && before !== way) onChange(before, false);
    if (way && way !== before) onChange(way, true);
  };
  /** @param {PointerEvent} event */
  const move = ({ clientX, clientY }) => {
    const [x, y] = [(clientX - centre.x) / centre.radius, (clientY - centre.y) / centre.radius];
    // The centre trails a thumb that has wandered off, so that turning round is always a short move.
    const excess = Math.max(0, 1 - 1 / Math.hypot(x, y)) * centre.radius;
    centre.x += x * excess;
    centre.y += y * excess;
    lean(x, y);
  };
  /** @param {PointerEvent} event */
  const land = (event) => {
    const { x, y, width } = stick.getBoundingClientRect();
    centre = { x: x + width / 2, y: y + width / 2, radius: width / 2 };
    // Eyes are on the game, so a thumb that misses the stick has it wherever it lands.
    if (Math.hypot(event.clientX - centre.x, event.clientY - centre.y) > centre.radius) {
      centre = { ...centre, x: event.clientX, y: event.clientY };
    }
    move(event);
  };
  followFinger(zone, { land, move, lift: () => lean(0, 0) });
}

/**
 * @param {HTMLElement} button
 * @param {(isDown: boolean) => void} onChange
 */
export function makeButton(button, onChange) {
  const land = () => {
    vibrate(CLICK_MS);
    onChange(true);
  };
  followFinger(button, { land, lift: () => onChange(false) });
}
