import { decimal } from "../../format.js";

/** @param {string} text */
export const capitalised = (text) => text[0].toUpperCase() + text.slice(1);

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${decimal(count)} ${noun}${count === 1 ? "" : "s"}`;

/** "A, B or C". @param {string[]} items */
export const either = (items) =>
  new Intl.ListFormat("en-GB", { type: "disjunction" }).format(items);
