/**
 * Follows one finger from where it lands on the element to wherever it is lifted. Each element has
 * a finger of its own, so several work at once.
 * @param {HTMLElement} element
 * @param {{ land: (event: PointerEvent) => void, move?: (event: PointerEvent) => void, lift: (isWilled: boolean) => void }} on
 */
export function followFinger(element, on) {
  /** @type {number | undefined} */
  let finger;
  /** @param {boolean} isWilled */
  const lift = (isWilled) => {
    if (finger === undefined) return;
    finger = undefined;
    element.classList.remove("held");
    on.lift(isWilled);
  };
  element.addEventListener("pointerdown", (event) => {
    if (finger !== undefined) return;
    finger = event.pointerId;
    element.setPointerCapture(finger);
    element.classList.add("held");
    on.land(event);
  });
  element.addEventListener("pointermove", (event) => {
    if (event.pointerId === finger) on.move?.(event);
  });
  // On the window, since the element may be hidden while it is held.
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    addEventListener(type, (event) => {
      if (event.pointerId === finger) lift(type === "pointerup");
    });
  }
  document.addEventListener("visibilitychange", () => lift(false));
  // Else two quick taps bring up Safari's magnifier.
  element.addEventListener("touchstart", (event) => event.cancelable && event.preventDefault(), { passive: false });
}
