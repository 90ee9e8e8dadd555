// Loads the arcade, connects the browser's devices to it, and runs it.

import { keepStill } from "../thumbs/dom.js";
import init, { Arcade, supplyArt } from "../wasm/arcade.js";
import { lowerCurtain, raiseCurtain } from "./curtain.js";
import { download } from "./download.js";
import { Files } from "./files.js";
import { Fullscreen } from "./fullscreen.js";
import { Keyboard } from "./keyboard.js";
import { Narrator } from "./narrator.js";
import { Pace } from "./pace.js";
import { Pads } from "./pads.js";
import { followPointer } from "./pointer.js";
import { Rooms } from "./rooms.js";
import { Saves } from "./saves.js";
import { Screen } from "./screen.js";
import { Speakers } from "./speakers.js";
import { Touch } from "./touch.js";
import { Turn } from "./turn.js";

/** The screen opens with a wipe. */
const FRAMES_TO_SHOW_TITLE = 15;

/** @param {WebAssembly.Memory} memory */
async function play(memory) {
  const saves = await Saves.open();
  const turn = new Turn(saves);
  await turn.take();

  const query = new URLSearchParams(location.search);
  const [language, seed, relay] = ["lang", "seed", "relay"].map((name) => query.get(name));
  const page = location.origin + location.pathname;
  const arcade = new Arcade(saves.folder, [...navigator.languages], language, seed, page, relay);
  saves.onTrouble = (isFull) => arcade.tellOfUnsaved(isFull);
  if (!saves.isLasting) saves.onTrouble(false);

  const [screen, speakers, pace] = [new Screen(arcade, memory), new Speakers(arcade), new Pace()];
  const pads = new Pads(arcade, () => {
    speakers.wake();
    turn.takeIfFocused();
  });
  const [keyboard, touch, narrator] = [new Keyboard(arcade), new Touch(arcade), new Narrator()];
  const [files, fullscreen, rooms] = [new Files(arcade), new Fullscreen(arcade), new Rooms(arcade)];
  followPointer(arcade, screen, touch);
  keepStill();

  addEventListener("blur", () => arcade.loseFocus());
  turn.onLoss = () => {
    // One more tick pauses the match, so that nothing happens unseen or on coming back.
    arcade.loseFocus();
    arcade.tick();
    narrator.tell(arcade.describe());
    speakers.sleep();
  };
  addEventListener("pagehide", (event) => {
    if (event.persisted) return;
    arcade.close();
    rooms.followArcade();
    saves.writeBehind();
  });

  /** @param {number} now */
  const frame = (now) => {
    pads.poll();
    const due = pace.ticksDue(now);
    if (turn.isOurs && due > 0) {
      if (pace.hasFrozen) arcade.loseFocus();
      if (arcade.awaitsArt()) lowerCurtain("loading");
      for (let tick = 0; tick < due; tick++) arcade.tick();
      // Before the drawing, which a press should not wait for.
      rooms.followArcade();
      screen.show();
      speakers.topUp();
      saves.writeBehind();
      for (const device of [keyboard, files, fullscreen]) device.followArcade();
      for (const rumble of arcade.takeRumbles()) pads.rumble(rumble);
      touch.rumble(arcade.takeThumbRumble());
      const description = arcade.describeIfDue();
      if (description) {
        touch.follow(description);
        narrator.tell(description);
      }
    }
    requestAnimationFrame(frame);
  };
  raiseCurtain("loading");
  requestAnimationFrame(frame);
}

/** Once the title screen is showing, so that it has had the line to itself. */
async function loadTheRest() {
  for (let frames = 0; frames < FRAMES_TO_SHOW_TITLE; frames++) await new Promise(requestAnimationFrame);
  const art = await download("art").catch(() => lowerCurtain("unreachable"));
  if (!art) return;
  supplyArt(art);
  raiseCurtain("loading");
  try {
    await navigator.serviceWorker.register("offline.js");
  } catch {
    // Plain HTTP and some frames have no service workers. The game then only needs its network.
  }
}

async function start() {
  if (typeof WebAssembly === "undefined") return lowerCurtain("unsupported");
  lowerCurtain("loading");
  const program = await download("program").catch((/** @type {unknown} */ error) => {
    lowerCurtain(error instanceof WebAssembly.CompileError ? "unsupported" : "unreachable");
  });
  const module = program && (await init({ module_or_path: program }).catch(() => lowerCurtain("unsupported")));
  if (!module) return;
  addEventListener("error", (event) => {
    if (event.error instanceof WebAssembly.RuntimeError) lowerCurtain("crashed");
  });
  await play(module.memory);
  await loadTheRest();
}

start().catch((/** @type {unknown} */ error) => {
  lowerCurtain("crashed");
  reportError(error);
});
