// What the page says by itself. The buttons' labels come from the game.

import { inLanguage } from "../thumbs/dom.js";

const en = {
  name: "What is your name?",
  join: "Join",
  leave: "Leave",
  sure: "Really?",
  click: "Click",
  trackpad: "Slide to point, tap to click",
  waiting: "You are in! The big screen is busy with something that phones have no part in.",
  calling: "Connecting…",
  unanswered: "The game does not answer. Check the Wi-Fi, or scan the code again.",
  removed: "The host has removed this phone.",
  replaced: "This gamepad is open in another tab.",
  again: "Try again",
};

/** @type {typeof en} */
const hu = {
  name: "Hogy hívnak?",
  join: "Beszállok",
  leave: "Kiszállok",
  sure: "Biztos?",
  click: "Kattintás",
  trackpad: "Húzd az ujjad a mutatáshoz, koppints a kattintáshoz",
  waiting: "Bent vagy! A nagy képernyőn most olyasmi megy, amihez nem kell a telefon.",
  calling: "Kapcsolódás…",
  unanswered: "A játék nem válaszol. Ellenőrizd a wifit, vagy olvasd be újra a kódot.",
  removed: "A házigazda eltávolította ezt a telefont.",
  replaced: "Ez a kontroller egy másik lapon van nyitva.",
  again: "Újra",
};

/** @type {typeof en} */
const hr = {
  name: "Kako se zoveš?",
  join: "Uđi",
  leave: "Izađi",
  sure: "Sigurno?",
  click: "Klik",
  trackpad: "Klizi za pokazivanje, dodirni za klik",
  waiting: "Unutra si! Na velikom je zaslonu sada nešto za što mobitel ne treba.",
  calling: "Povezivanje…",
  unanswered: "Igra se ne javlja. Provjeri Wi-Fi ili ponovno skeniraj kod.",
  removed: "Domaćin je uklonio ovaj mobitel.",
  replaced: "Ovaj je kontroler otvoren u drugoj kartici.",
  again: "Pokušaj ponovno",
};

/** @param {readonly string[]} locales */
export const wordsFor = (locales) => inLanguage({ en, hu, hr }, locales);
