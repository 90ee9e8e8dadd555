import { find } from "../thumbs/dom.js";

/** @import { Arcade } from "../wasm/arcade.js" */

const [WIDTH, HEIGHT] = [640, 360];
/** In the page's pixels: what the thumbs' controls need beside the picture, or else under it. */
const [ROOM_BESIDE, ROOM_UNDER] = [76, 190];

/** The canvas, enlarged by a whole number of the device's pixels. */
export class Screen {
  element = find("#screen");
  #context = find("canvas", HTMLCanvasElement).getContext("2d", { alpha: false });
  #arcade;
  #memory;
  #density = 0;
  #scale = 1;

  /**
   * @param {Arcade} arcade
   * @param {WebAssembly.Memory} memory
   */
  constructor(arcade, memory) {
    this.#arcade = arcade;
    this.#memory = memory;
    this.element.hidden = false;
    new ResizeObserver(() => this.#fit()).observe(document.body);
  }

  #fit() {
    const density = (this.#density = devicePixelRatio);
    const room = document.body.getBoundingClientRect();
    const [width, height] = [Math.round(room.width * density), Math.round(room.height * density)];
    const most = Math.min(width / WIDTH, height / HEIGHT);
    // Only where not even one whole copy fits is it shrunk, and then smoothly.
    const scale = (this.#scale = Math.floor(most) || most);
    const [left, top] = [Math.floor((width - WIDTH * scale) / 2), Math.floor((height - HEIGHT * scale) / 2)];
    // A transform, since a layout may be rounded to the page's pixels.
    this.element.style.transform = `scale(${1 / density}) translate(${left}px, ${top}px) scale(${scale})`;
    this.element.style.setProperty("--line", `${(100 * Math.max(1, Math.floor(scale / 3))) / scale}%`);
    find("canvas").style.imageRendering = scale < 1 ? "auto" : "";

    const [page, beside, under] = [document.documentElement, left / density, top / density];
    page.style.setProperty("--free", `${under >= ROOM_UNDER ? room.width : beside}px`);
    page.classList.toggle("cramped", beside < ROOM_BESIDE && under < ROOM_UNDER);
    const inFullscreen = Math.floor(density * Math.min(screen.width / WIDTH, screen.height / HEIGHT));
    page.classList.toggle("could-grow", inFullscreen > scale && !document.fullscreenElement);
  }

  show() {
    // Moving to another monitor changes it with no change of size.
    if (devicePixelRatio !== this.#density) this.#fit();
    this.element.classList.toggle("scanlines", this.#scale >= 2 && this.#arcade.hasScanlines());
    const address = this.#arcade.draw();
    if (address === undefined) return;
    const pixels = new Uint8ClampedArray(this.#memory.buffer, address, 4 * WIDTH * HEIGHT);
    this.#context?.putImageData(new ImageData(pixels, WIDTH, HEIGHT), 0, 0);
  }

  /**
   * The game's pixel that is under the pointer, or nearest to it.
   * @param {MouseEvent} event
   * @returns {[number, number]}
   */
  pixelAt({ clientX, clientY }) {
    const { x, y, width, height } = this.element.getBoundingClientRect();
    const along = (/** @type {number} */ share, /** @type {number} */ size) =>
      Math.min(size - 1, Math.max(0, Math.floor(share * size)));
    return [along((clientX - x) / width, WIDTH), along((clientY - y) / height, HEIGHT)];
  }
}
