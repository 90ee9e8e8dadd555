// What covers the game while it is not running, and the page's own labels.

import { find } from "../thumbs/dom.js";
import { wordsFor } from "./words.js";

/** @typedef {"loading" | "unsupported" | "unreachable" | "crashed" | "elsewhere"} Reason */

let words = wordsFor(navigator.languages);

/** @param {string} language The game's, which the player may have chosen. */
export function speak(language) {
  document.documentElement.lang = language;
  words = wordsFor([language]);
  find("#turn").textContent = words.turn;
  for (const id of /** @type {const} */ (["escape", "open", "fullscreen", "typing"])) {
    find(`#${id}`).title = words[id];
  }
}

/** @param {Reason} reason The first one stands, unless the game cannot go on at all. */
export function lowerCurtain(reason) {
  const isPassing = reason === "loading" || reason === "elsewhere";
  if (isPassing && (document.documentElement.dataset.state ?? "playing") !== "playing") return;
  document.documentElement.dataset.state = reason;
  find("#message").textContent = words[reason];
  find("#curtain").hidden = false;
}

/** @param {Reason} reason It stays down if that is not why it is. */
export function raiseCurtain(reason) {
  if (document.documentElement.dataset.state !== reason) return;
  document.documentElement.dataset.state = "playing";
  find("#curtain").hidden = true;
}
