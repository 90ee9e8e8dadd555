// What the page itself says, mostly while there is no game to say it.

import { inLanguage } from "../thumbs/dom.js";

const en = {
  loading: "Loading…",
  unsupported: "The game cannot run in this browser. It needs WebAssembly, which any recent one has.",
  unreachable: "The game could not be loaded. Check the connection, and reload the page.",
  crashed: "The game has stopped, through a fault of its own. Your saves are safe: reload the page.",
  elsewhere: "The game is open in another tab. Click, tap or press a key to go on here.",
  turn: "Turn your phone sideways",
  escape: "Pause, or go back",
  open: "Add a level, a replay, questions or saves",
  fullscreen: "Fullscreen",
  typing: "Type here",
};

/** @type {typeof en} */
const hu = {
  loading: "Betöltés…",
  unsupported: "A játék ebben a böngészőben nem fut. WebAssembly kell hozzá, amelyet minden újabb ismer.",
  unreachable: "A játékot nem sikerült betölteni. Ellenőrizd a kapcsolatot, és töltsd újra az oldalt.",
  crashed: "A játék saját hibája miatt leállt. A mentéseid megvannak: töltsd újra az oldalt.",
  elsewhere: "A játék egy másik lapon is nyitva van. Kattints, koppints vagy nyomj meg egy gombot, ha itt folytatnád.",
  turn: "Fordítsd el a telefont",
  escape: "Szünet vagy vissza",
  open: "Pálya, visszajátszás, kérdések vagy mentések hozzáadása",
  fullscreen: "Teljes képernyő",
  typing: "Ide írj",
};

/** @type {typeof en} */
const hr = {
  loading: "Učitavanje…",
  unsupported: "Igra ne radi u ovom pregledniku. Treba joj WebAssembly, koji ima svaki noviji.",
  unreachable: "Igra se nije učitala. Provjeri vezu i ponovno učitaj stranicu.",
  crashed: "Igra je stala zbog vlastite pogreške. Spremljeno je sačuvano: ponovno učitaj stranicu.",
  elsewhere: "Igra je otvorena u drugoj kartici. Klikni, dodirni ili pritisni tipku za nastavak ovdje.",
  turn: "Okreni mobitel vodoravno",
  escape: "Stanka ili natrag",
  open: "Dodaj razinu, snimku, pitanja ili spremljene podatke",
  fullscreen: "Cijeli zaslon",
  typing: "Piši ovdje",
};

/** @param {readonly string[]} locales */
export const wordsFor = (locales) => inLanguage({ en, hu, hr }, locales);
