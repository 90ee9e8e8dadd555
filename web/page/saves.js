import { Folder } from "../wasm/arcade.js";

/** @typedef {{ path: string, bytes: Uint8Array, written: number }} Stored One file of the saves folder. */

const [DATABASE, VERSION, STORE] = ["explo-ducks", 1, "files"];

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error ?? new Error("the storage failed"));
  });
}

async function openDatabase() {
  const request = indexedDB.open(DATABASE, VERSION);
  request.onupgradeneeded = () => request.result.createObjectStore(STORE, { keyPath: "path" });
  return resultOf(request);
}

/** The saves folder, in IndexedDB. The game works on a copy in memory, which is written behind. */
export class Saves {
  folder = new Folder();
  /** @type {(isFull: boolean) => void} */
  onTrouble = () => {};
  #database;
  /** @type {Set<string>} Only the memory has the latest of these. */
  #unsaved = new Set();
  #writing = Promise.resolve();

  static async open() {
    return new Saves(await openDatabase().catch(() => undefined));
  }

  /** @param {IDBDatabase | undefined} database */
  constructor(database) {
    this.#database = database;
  }

  /** Takes in what is stored now, which another tab may have changed. */
  async load() {
    await this.settle();
    const wasLasting = this.isLasting;
    /** @type {Stored[] | undefined} */
    const stored = await this.#readAll().catch(() => undefined);
    if (stored) {
      this.folder.forgetAllBut([...this.#unsaved]);
      for (const { path, bytes, written } of stored) {
        if (!this.#unsaved.has(path)) this.folder.restore(path, bytes, written);
      }
    } else {
      // What could not be read must not be written over.
      this.#database = undefined;
    }
    if (wasLasting && !this.isLasting) this.onTrouble(false);
  }

  /** Whether the browser lets anything be stored. */
  get isLasting() {
    return this.#database !== undefined;
  }

  async #readAll() {
    return this.#database && resultOf(this.#database.transaction(STORE).objectStore(STORE).getAll());
  }

  /** Starts to store what the game has changed. */
  writeBehind() {
    const paths = this.folder.takeChanged();
    if (paths.length === 0) return;
    const hasMadeRoom = paths.some((path) => this.folder.timeOf(path) === undefined);
    const waiting = hasMadeRoom ? [...this.#unsaved].map((path) => [path]) : [];
    const writes = [paths, ...waiting].map((batch) => this.#write(batch));
    this.#writing = Promise.all([this.#writing, ...writes]).then(() => {});
  }

  /** Until all is stored that can be. */
  settle() {
    this.writeBehind();
    return this.#writing;
  }

  /**
   * All or none, so that a renamed file is never lost.
   * @param {string[]} paths
   */
  async #write(paths) {
    if (!this.#database) return;
    try {
      const transaction = this.#database.transaction(STORE, "readwrite");
      for (const path of paths) {
        const [bytes, store] = [this.folder.bytesOf(path), transaction.objectStore(STORE)];
        if (bytes) store.put({ path, bytes, written: this.folder.timeOf(path) });
        else store.delete(path);
      }
      // At once, since the page may be closing.
      transaction.commit();
      await new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error ?? new Error("the storage failed"));
      });
      paths.forEach((path) => this.#unsaved.delete(path));
    } catch (error) {
      paths.forEach((path) => this.#unsaved.add(path));
      this.onTrouble(error instanceof Error && error.name === "QuotaExceededError");
    }
  }
}
