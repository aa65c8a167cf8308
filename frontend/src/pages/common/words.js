// Small turns of English that the pages share.

import { decimal } from "../../format.js";

/** @param {string} text */
export function capitalised(text) {
  return text[0].toUpperCase() + text.slice(1);
}

/**
 * "1 foul", or "2 fouls".
 * @param {number} count
 * @param {string} noun One whose plural ends in a plain s.
 */
export function counted(count, noun) {
  return `${decimal(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/**
 * "A, B or C".
 * @param {string[]} items
 */
export function either(items) {
  return new Intl.ListFormat("en-GB", { type: "disjunction" }).format(items);
}
