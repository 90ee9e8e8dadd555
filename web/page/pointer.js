// The mouse, and a finger on the picture.

import { find } from "../thumbs/dom.js";

/** @import { Arcade } from "../wasm/arcade.js" */
/** @import { Screen } from "./screen.js" */
/** @import { Touch } from "./touch.js" */

const [LEFT, RIGHT] = [0, 2];
/** A touchpad scrolls in many small steps, and a wheel's notch is about this many pixels. */
const NOTCH = 50;
/** In the page's pixels. A finger that taps is never quite still. */
const TREMOR = 8;
const TOOLS_SHOWN_MS = 2000;

/**
 * @param {Arcade} arcade
 * @param {Screen} screen
 * @param {Touch} touch
 */
export function followPointer(arcade, screen, touch) {
  followMouse(arcade, screen);
  followTaps(arcade, screen, touch);
  showToolsWhileTheMouseMoves();
}

/**
 * @param {Arcade} arcade
 * @param {Screen} screen
 */
function followMouse(arcade, screen) {
  screen.element.addEventListener("mousemove", (event) => arcade.pointAt(...screen.pixelAt(event)));
  screen.element.addEventListener("mousedown", (event) => {
    arcade.pointAt(...screen.pixelAt(event));
    if ([LEFT, RIGHT].includes(event.button)) arcade.click(event.button === RIGHT, true);
  });
  addEventListener("mouseup", (event) => {
    if ([LEFT, RIGHT].includes(event.button)) arcade.click(event.button === RIGHT, false);
  });
  let scrolled = 0;
  /** @param {WheelEvent} event */
  const scroll = (event) => {
    // With Ctrl it is the browser's zoom.
    if (event.ctrlKey) return;
    event.preventDefault();
    scrolled += event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * NOTCH;
    if (Math.abs(scrolled) < NOTCH) return;
    arcade.turnWheel(scrolled > 0);
    scrolled = 0;
  };
  screen.element.addEventListener("wheel", scroll, { passive: false });
}

/**
 * @param {Arcade} arcade
 * @param {Screen} screen
 * @param {Touch} touch
 */
function followTaps(arcade, screen, touch) {
  /** @type {{ finger: number, isAiming: boolean, landed?: PointerEvent } | undefined} */
  let tap;
  // Else the browser would follow each tap with a mouse's events.
  screen.element.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
  screen.element.addEventListener("pointerdown", (event) => {
    if (event.pointerType !== "touch" || tap) return;
    // A finger cannot hover, so where pointing previews a move, it is lifting that makes it.
    tap = { finger: event.pointerId, isAiming: touch.isAiming, landed: event };
    arcade.pointAt(...screen.pixelAt(event));
    if (!tap.isAiming) arcade.click(false, true);
  });
  screen.element.addEventListener("pointermove", (event) => {
    if (event.pointerId !== tap?.finger) return;
    if (tap.landed && Math.hypot(event.x - tap.landed.x, event.y - tap.landed.y) < TREMOR) return;
    delete tap.landed;
    arcade.pointAt(...screen.pixelAt(event));
  });
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    addEventListener(type, (event) => {
      if (event.pointerId !== tap?.finger) return;
      if (tap.isAiming && type === "pointerup") arcade.click(false, true);
      arcade.click(false, false);
      tap = undefined;
    });
  }
}

function showToolsWhileTheMouseMoves() {
  const tools = find("#tools");
  let timer = 0;
  tools.hidden = false;
  addEventListener("mousemove", () => {
    tools.classList.add("stirred");
    clearTimeout(timer);
    timer = setTimeout(() => tools.classList.remove("stirred"), TOOLS_SHOWN_MS);
  });
  // A clicked button must not keep the focus, or Enter would press it again.
  tools.addEventListener("mousedown", (event) => event.preventDefault());
}
