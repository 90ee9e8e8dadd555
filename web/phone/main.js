// A phone as a gamepad: it asks for a name, and then shows what the game tells it to.

import { find, keepStill, vibrate } from "../thumbs/dom.js";
import { kept, Line } from "./line.js";
import { Panel } from "./panel.js";
import { wordsFor } from "./words.js";

/** @import { Looks, News } from "./messages.js" */

const ASKED_FOR_MS = 2500;

const [name, leave] = [find("#name", HTMLInputElement), find("#leave")];
let words = wordsFor(navigator.languages);

/** @param {string} language The game's. */
function speak(language) {
  document.documentElement.lang = language;
  words = wordsFor([language]);
  find("label").textContent = words.name;
  for (const id of /** @type {const} */ (["join", "waiting"])) find(`#${id}`).textContent = words[id];
  if (!leave.classList.contains("armed")) leave.textContent = words.leave;
}

/** @param {"calling" | "unanswered" | "removed" | "replaced" | "off"} why */
function showNotice(why) {
  find("#notice").hidden = false;
  find("#notice p").textContent = words[why];
  find("#again").hidden = why !== "removed" && why !== "replaced";
  find("#again").textContent = words.again;
}

/** @param {"welcome" | "pad"} shown */
function turnTo(shown) {
  for (const id of ["welcome", "pad", "notice"]) find(`#${id}`).hidden = id !== shown;
}

/** @param {Looks} looks */
function showLooks({ name, colour, shades, portrait }) {
  find("#player").textContent = name;
  find("#colour").textContent = colour;
  for (const [shade, value] of Object.entries(shades)) document.documentElement.style.setProperty(`--${shade}`, value);
  const picture = find("#portrait", HTMLImageElement);
  URL.revokeObjectURL(picture.src);
  picture.src = URL.createObjectURL(new Blob([Uint8Array.from(portrait)], { type: "image/png" }));
}

/** @param {News} news */
function follow(news) {
  switch (news.type) {
    case "welcome":
      speak(news.language);
      find("#refusal").textContent = news.refusal;
      return turnTo("welcome");
    case "panel":
      speak(news.language);
      panel.show(news, words);
      return turnTo("pad");
    case "looks":
      return showLooks(news);
    case "buzz":
      return vibrate(news.milliseconds);
    case "goodbye":
      return showNotice(news.why);
    case "pulse":
  }
}

const line = new Line(follow, showNotice);
const panel = new Panel(line);
keepStill();

name.value = kept("localStorage", "name") ?? "";
find("#welcome").addEventListener("submit", (event) => {
  event.preventDefault();
  name.blur();
  kept("localStorage", "name", name.value);
  line.send({ type: "join", name: name.value });
});
find("#again").addEventListener("click", () => line.callAgain());

// It takes two taps, since a thumb may stray there in the middle of a match.
leave.addEventListener("click", () => {
  if (leave.classList.contains("armed")) return line.send({ type: "leave" });
  leave.classList.add("armed");
  leave.textContent = words.sure;
  setTimeout(() => {
    leave.classList.remove("armed");
    leave.textContent = words.leave;
  }, ASKED_FOR_MS);
});
