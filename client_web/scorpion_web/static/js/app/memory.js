/** Small facts that outlive a page. Where storage is blocked or full, they last as long as the tab. */

/** @template Value */
export class Memory {
  #storage;
  #name;
  #most;
  /** @type {[string, Value][] | null} */
  #unsaved = null;

  /**
   * @param {"localStorage" | "sessionStorage"} storage @param {string} name
   * @param {number} most Beyond this many, the oldest entry is forgotten.
   */
  constructor(storage, name, most) {
    this.#storage = storage;
    this.#name = `scorpion.${name}`;
    this.#most = most;
  }

  /** @param {string} key */
  get(key) {
    return this.#read().find(([known]) => known === key)?.[1];
  }

  /** The one set longest ago first. */
  values() {
    return this.#read().map(([, value]) => value);
  }

  /** @param {string} key @param {Value} value */
  set(key, value) {
    this.#write([...this.#without(key), [key, value]]);
  }

  /** @param {string} key */
  delete(key) {
    this.#write(this.#without(key));
  }

  /** @param {string} key */
  #without(key) {
    return this.#read().filter(([known]) => known !== key);
  }

  /** @param {[string, Value][]} entries */
  #write(entries) {
    this.#unsaved = entries.slice(-this.#most);
    try {
      window[this.#storage].setItem(this.#name, JSON.stringify(this.#unsaved));
      this.#unsaved = null;
    } catch {
      // They stay in `#unsaved`.
    }
  }

  /** @returns {[string, Value][]} */
  #read() {
    try {
      return (
        this.#unsaved ?? JSON.parse(window[this.#storage].getItem(this.#name) ?? "[]").filter(Array.isArray)
      );
    } catch {
      return [];
    }
  }
}
