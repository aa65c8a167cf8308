import { decimal, percent } from "../../format.js";

/** @import * as T from "../../odds-types.js" */

/** @type {(a: bigint, b: bigint) => bigint} */
const gcd = (a, b) => (b ? gcd(b, a % b) : a);

/** @param {T.Entry} entry */
const parts = ({ chance }) => `${chance.fraction}`.split("/").map(BigInt);

/** @type {T.Sum} */
function sum(some, all) {
  const value = some.reduce((total, { chance }) => total + chance.value, 0);
  if (!all[0].chance.fraction) return { value, fraction: null };
  const results = all.map(parts).reduce((total, [, low]) => (total * low) / gcd(total, low), 1n);
  const ways = some.map(parts).reduce((total, [top, low]) => total + (top * results) / low, 0n);
  // Few results are easier to count unreduced.
  const common = results < 500 ? 1n : gcd(ways, results);
  return { value, fraction: `${ways / common}/${results / common}` };
}

/** @type {T.Tabulate} */
export function rollTable(id, columns) {
  const charts = columns.map(({ charts }) => charts[id === "spin" ? 0 : 1]);
  const [{ title, rows }] = charts;
  // Most rolls do the same whatever the choice, and then one column will do.
  if (new Set(charts.map((chart) => JSON.stringify(chart))).size === 1) charts.length = 1;
  return {
    title,
    caption: "The chance of each roll",
    headings: ["Roll", ...(charts[1] ? columns.map(({ name }) => name) : ["Effect"])],
    series: ["Chance"],
    rows: rows.map((row, at) => ({
      cells: [`${row.roll}`, ...charts.map(({ rows }) => rows[at].effect)],
      foul: charts.every(({ rows }) => rows[at].foul),
      chances: [sum([row], rows)],
    })),
    figures: [],
  };
}

/** @type {T.Tabulate} */
export function distanceTable(id, columns, { atLeast, band, from = 0 }) {
  const tables = columns.map((odds) => odds[id]);
  const lists = tables.map(({ distribution }) => distribution);
  const distances = lists
    .flat()
    .map(({ distance }) => distance)
    .sort((a, b) => a - b);
  // Bands of 5 m would split even distances unevenly.
  const even = lists.some((list) => list.every(({ distance }) => distance % 2 === 0));
  const width = band ?? (!even ? 5 : id === "throw" ? 4 : 2);
  /** @param {number} distance */
  const bandOf = (distance) => Math.max(-1, Math.floor((distance - from) / width));

  const rows = [...new Set(distances.map(bandOf))].map((each) => {
    const [low, ...rest] = distances.filter((distance) => bandOf(distance) === each);
    const high = atLeast ? Infinity : Math.max(low, ...rest);
    return {
      cells: [atLeast ? `${low} m or more` : high > low ? `${low}–${high} m` : `${low} m`],
      chances: lists.map((list) =>
        sum(
          list.filter(({ distance }) => distance >= low && distance <= high),
          list,
        ),
      ),
    };
  });
  const miss = id === "throw" ? "Foul" : "No mark";
  const chances = tables.map(({ foul, no_mark }, at) =>
    sum([{ chance: foul ?? no_mark }], lists[at]),
  );
  const field = `${columns[0].winning.athletes}\xa0athletes`;
  const [title, average, chance, meaning] =
    {
      throw: ["One throw", "throw", miss, "Of all throws"],
      best: ["Best of three", "best", miss, "Three fouls"],
      winning: [
        `Winning distance, ${field}`,
        "winning throw",
        "Shared longest throw",
        `Two or more of ${field}`,
      ],
    }[id] ?? [];
  return {
    title,
    caption: `The chance of ${atLeast ? "reaching " : ""}each distance`,
    headings: ["Distance"],
    series: columns.map(({ name }) => (columns[1] ? name : "Chance")),
    rows: [{ cells: [miss], foul: true, chances }, ...rows],
    figures: [
      [
        `Average ${average}`,
        id === "throw" ? "Fouls left out" : "No mark counts as 0",
        tables.map(({ mean, mean_fair }) => `${decimal(mean ?? mean_fair)} m`),
      ],
      [chance, meaning, tables.map(({ shared }, at) => percent((shared ?? chances[at]).value))],
    ],
    band: width,
  };
}
