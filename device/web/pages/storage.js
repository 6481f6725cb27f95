// What a page remembers. Where a browser refuses storage, it lasts as long as the page.

/**
 * @param {"localStorage" | "sessionStorage"} storage
 * @param {string} key
 */
export function stored(storage, key) {
  /** @type {any} */
  let held = null;
  return {
    key,
    get() {
      try {
        return JSON.parse(window[storage].getItem(key) ?? "null") ?? held;
      } catch {
        return held;
      }
    },
    /** @param {unknown} value */
    set(value) {
      held = value;
      try {
        window[storage].setItem(key, JSON.stringify(value));
      } catch {
        // `held` has it.
      }
    },
  };
}
