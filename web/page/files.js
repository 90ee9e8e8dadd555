import { find } from "../thumbs/dom.js";
import { mostFileBytes } from "../wasm/arcade.js";

/** @import { Arcade } from "../wasm/arcade.js" */

const MOST_AT_ONCE = 64;
const DOWNLOAD_STARTS_WITHIN_MS = 60_000;

/** Files come in by a drop or the chooser, and go out as downloads. */
export class Files {
  #chooser = find("#chooser", HTMLInputElement);
  #arcade;

  /** @param {Arcade} arcade */
  constructor(arcade) {
    this.#arcade = arcade;
    find("#open").addEventListener("click", () => this.#chooser.click());
    this.#chooser.addEventListener("change", () => {
      void this.#take([...(this.#chooser.files ?? [])]);
      // So that the same file can be chosen again.
      this.#chooser.value = "";
    });
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      event.preventDefault();
      void this.#take([...(event.dataTransfer?.files ?? [])]);
    });
  }

  /** @param {File[]} files */
  async #take(files) {
    if (files.length > MOST_AT_ONCE) return this.#arcade.refuseFiles(MOST_AT_ONCE);
    for (const file of files) {
      // One byte past the limit is enough to have it refused.
      const bytes = await file
        .slice(0, mostFileBytes() + 1)
        .arrayBuffer()
        .catch(() => undefined);
      this.#arcade.dropFile(file.name, bytes && new Uint8Array(bytes));
    }
  }

  followArcade() {
    if (this.#arcade.takeWishForFile()) this.#chooser.click();
    for (const parcel of this.#arcade.takeParcels()) {
      const href = URL.createObjectURL(new Blob([parcel.bytes.slice()]));
      Object.assign(document.createElement("a"), { href, download: parcel.name }).click();
      setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_STARTS_WITHIN_MS);
      parcel.free();
    }
  }
}
