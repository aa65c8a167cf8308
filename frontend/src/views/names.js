/**
 * The names typed in a box. Commas part them only if all are on one line, so that a pasted register
 * of "Okafor, Ada" and "Lee, Sam" stays two names.
 * @param {string} text
 */
export const namesIn = (text) =>
  text
    .split(text.trim().includes("\n") ? "\n" : ",")
    .flatMap((name) => name.trim().replace(/\s+/g, " ") || []);
