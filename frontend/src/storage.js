// localStorage throws in a sandboxed frame or when it is full, and then nothing is kept.

/** @type {(name: string) => any} */
export function recall(name) {
  try {
    return JSON.parse(localStorage.getItem(`dicefield:${name}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * Keeps a value, or forgets it if it is null.
 * @type {(name: string, value: unknown) => void}
 */
export function remember(name, value) {
  try {
    if (value === null) localStorage.removeItem(`dicefield:${name}`);
    else localStorage.setItem(`dicefield:${name}`, JSON.stringify(value));
  } catch {
    // The page still works.
  }
}
