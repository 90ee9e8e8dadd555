// What the page says by itself. The buttons' labels come from the game.

import { inLanguage } from "../thumbs/dom.js";

const en = {
  name: "What is your name?",
  join: "Join",
  leave: "Leave seat",
  sure: "Really?",
  click: "Click",
  trackpad: "Slide to point, tap to click",
  waiting: "You are in! Your buttons come as soon as the host is ready.",
  ownTurn: "Your turn! Slide to point, tap to click",
  otherTurn: "Wait for your turn",
  calling: "Connecting…",
  unanswered: "The game does not answer. Check the Wi-Fi, or scan the code again.",
  removed: "The host has removed this phone.",
  off: "The host has turned phones off. When they are on again, scan the new code.",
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
  waiting: "Bent vagy! Megkapod a gombjaidat, amint a házigazda elkészül.",
  ownTurn: "Te jössz! Húzd az ujjad, és koppints",
  otherTurn: "Várj, amíg rád kerül a sor",
  calling: "Kapcsolódás…",
  unanswered: "A játék nem válaszol. Ellenőrizd a wifit, vagy olvasd be újra a kódot.",
  removed: "A házigazda eltávolította ezt a telefont.",
  off: "A házigazda kikapcsolta a telefonokat. Ha újra bekapcsolja, olvasd be az új kódot.",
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
  waiting: "Unutra si! Tipke stižu čim domaćin bude spreman.",
  ownTurn: "Ti si na redu! Klizi pa dodirni",
  otherTurn: "Pričekaj svoj red",
  calling: "Povezivanje…",
  unanswered: "Igra se ne javlja. Provjeri Wi-Fi ili ponovno skeniraj kod.",
  removed: "Domaćin je uklonio ovaj mobitel.",
  off: "Domaćin je isključio mobitele. Kad ih opet uključi, skeniraj novi kod.",
  replaced: "Ovaj je kontroler otvoren u drugoj kartici.",
  again: "Pokušaj ponovno",
};

/** @param {readonly string[]} locales */
export const wordsFor = (locales) => inLanguage({ en, hu, hr }, locales);
