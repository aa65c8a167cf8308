/** @import { Chance } from "../../types.js" */

/** @type {(a: bigint, b: bigint) => bigint} */
const gcd = (a, b) => (b ? gcd(b, a % b) : a);

/** @param {Chance} chance */
const parts = ({ fraction }) => `${fraction}`.split("/").map(BigInt);

/** @param {Chance[]} chances */
const commonDenominator = (chances) =>
  chances.reduce((all, each) => (all / gcd(all, parts(each)[1])) * parts(each)[1], 1n);

/**
 * The exact sum of some of `all`. It is in lowest terms, unless `all` are out of so few results
 * that a reader would rather count them: 12/216.
 * @type {(some: Chance[], all: Chance[]) => Chance}
 */
export function sum(some, all) {
  const value = some.reduce((total, each) => total + each.value, 0);
  if (!all[0].fraction) return { value, fraction: null };
  const results = commonDenominator(all);
  const ways = some.map(parts).reduce((total, [top, low]) => total + (top * results) / low, 0n);
  const common = results < 500 ? 1n : gcd(ways, results);
  return { value, fraction: `${ways / common}/${results / common}` };
}
