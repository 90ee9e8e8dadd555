/**
 * The page's element for this selector. It is a mistake of ours if there is none.
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @param {new () => T} [kind]
 * @returns {T}
 */
export function find(selector, kind) {
  const element = document.querySelector(selector);
  if (!(element instanceof (kind ?? HTMLElement))) throw new Error(`the page has no ${selector}`);
  return /** @type {T} */ (element);
}

/**
 * The words of the first of these languages that there are any for, or else the English ones.
 * @template Words
 * @param {{ en: Words } & Record<string, Words>} byLanguage
 * @param {readonly string[]} locales
 * @returns {Words}
 */
export function inLanguage(byLanguage, locales) {
  return locales.map((locale) => byLanguage[locale.split("-")[0] ?? ""]).find(Boolean) ?? byLanguage.en;
}

/** Safari zooms and selects in spite of the style sheet, and Android opens a menu on a long press. */
export function keepStill() {
  for (const type of ["gesturestart", "dblclick", "contextmenu"]) {
    addEventListener(type, (event) => {
      if (!(event.target instanceof HTMLInputElement)) event.preventDefault();
    });
  }
}

/** @param {number} milliseconds */
export function vibrate(milliseconds) {
  // Safari has no such function, and the others complain before the first touch.
  if ("vibrate" in navigator && navigator.userActivation?.hasBeenActive) navigator.vibrate(milliseconds);
}
