// What a browser keeps between visits. In a sandboxed frame, or when it is full, nothing is kept.

/**
 * For the whole device, or for one tab. By name, as merely touching either throws in a sandbox.
 * @typedef {"localStorage" | "sessionStorage"} Area
 */

/**
 * The value kept under a name, or null.
 * @param {string} name
 * @param {Area} [area]
 * @returns {any}
 */
export function recall(name, area = "localStorage") {
  try {
    return JSON.parse(window[area].getItem(`dicefield:${name}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * Keeps a value as JSON, or forgets it if it is null.
 * @param {string} name
 * @param {unknown} value
 * @param {Area} [area]
 */
export function remember(name, value, area = "localStorage") {
  try {
    if (value === null) window[area].removeItem(`dicefield:${name}`);
    else window[area].setItem(`dicefield:${name}`, JSON.stringify(value));
  } catch {
    // The page still works.
  }
}
