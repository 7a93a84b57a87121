/** Small facts that outlive a page. Where storage is blocked or full, they last as long as the tab. */

/** @template Value */
export class Memory {
  #storage;
  #name;
  #most;
  #onFailure;
  /** Only the changes, so that what other tabs store meanwhile is not overwritten. @type {Map<string, Value | undefined>} */
  #unsaved = new Map();

  /**
   * @param {"localStorage" | "sessionStorage"} storage @param {string} name
   * @param {number} most Beyond this many, the oldest entry is forgotten.
   * @param {() => void} [onFailure] Called when a value could not be stored.
   */
  constructor(storage, name, most, onFailure) {
    this.#onFailure = onFailure;
    this.#storage = storage;
    this.#name = `scorpion.${name}`;
    this.#most = most;
  }

  /** @param {string} key */
  get(key) {
    return this.#read().find(([known]) => known === key)?.[1];
  }

  keys() {
    return this.#read().map(([key]) => key);
  }

  /** The one set longest ago first. */
  values() {
    return this.#read().map(([, value]) => value);
  }

  /** @param {string} key @param {Value} value */
  set(key, value) {
    this.#unsaved.delete(key);
    this.#unsaved.set(key, value);
    if (!this.#save()) this.#onFailure?.();
  }

  /** @param {string} key */
  delete(key) {
    this.#unsaved.set(key, undefined);
    this.#save();
  }

  #save() {
    try {
      window[this.#storage].setItem(this.#name, JSON.stringify(this.#read()));
    } catch {
      return false;
    }
    this.#unsaved.clear();
    return true;
  }

  #read() {
    const others = this.#stored().filter(([key]) => !this.#unsaved.has(key));
    const entries = [...others, ...this.#unsaved].filter(([, value]) => value !== undefined);
    return /** @type {[string, Value][]} */ (entries.slice(-this.#most));
  }

  /** @returns {[string, Value][]} */
  #stored() {
    try {
      return JSON.parse(window[this.#storage].getItem(this.#name) ?? "[]").filter(Array.isArray);
    } catch {
      return [];
    }
  }
}
