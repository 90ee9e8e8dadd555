// The desktop program, in a folder of its own.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";

import { CHECKOUT, until } from "./browser.js";

const PROGRAM = resolve(CHECKOUT, process.env.CARGO_TARGET_DIR ?? "target", "debug/explo-ducks");

export class Native {
  folder = mkdtempSync(join(tmpdir(), "explo-ducks-"));
  lines = [];
  #child;
  #options = {
    cwd: this.folder,
    env: { ...process.env, EXPLO_DUCKS_NETWORK: "127.0.0.1:0", SDL_VIDEODRIVER: "dummy" },
  };

  constructor(test) {
    test.after(async () => {
      await this.stop();
      rmSync(this.folder, { recursive: true });
    });
  }

  #arguments(words) {
    return [...words.split(" ").filter(Boolean), "--saves", "saves", "--seed", "1", "--lang", "en", "--mute"];
  }

  run(words) {
    const output = execFileSync(PROGRAM, this.#arguments(words), this.#options).toString();
    return output
      .split("\n")
      .filter(Boolean)
      .map((line) => JSON.parse(line));
  }

  /** In its real window. */
  launch(words) {
    this.#child = spawn(PROGRAM, this.#arguments(`${words} --narrate`), this.#options);
    createInterface(this.#child.stdout).on("line", (line) => this.lines.push(JSON.parse(line)));
    return this;
  }

  /** Waits for it to print this. */
  event(name) {
    return until(
      () => this.lines.find(({ event }) => event === name),
      () => `${name}: ${JSON.stringify(this.lines.at(-1))}`,
    );
  }

  /** Returns the phones' address. */
  async start(words) {
    return (await this.launch(`${words} --phones 127.0.0.1:0`).event("phones")).url;
  }

  shows(scene, words = "") {
    const last = this.lines.at(-1);
    return last?.scene === scene && last.text.join("\n").includes(words) && last;
  }

  expect(scene, words) {
    return until(
      () => this.shows(scene, words),
      () => `${scene} with "${words}": ${JSON.stringify(this.lines.at(-1))}`,
    );
  }

  async stop() {
    if (this.#child?.exitCode === null && this.#child.kill()) await once(this.#child, "exit");
  }
}
