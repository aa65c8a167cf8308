import { decimal, metres, percent } from "../../format.js";
import { sum } from "./fractions.js";

/** @import { Column, Table, View } from "../../odds-types.js" */

/** @param {number} mean */
const average = (mean) => `${decimal(mean)} m`;

/** @type {(id: string, columns: Column[]) => [string, string, Table["figures"]]} */
function wording(id, columns) {
  /** @type {(name: string, meaning: string, read: (odds: Column) => string) => [string, string, string[]]} */
  const figure = (name, meaning, read) => [name, meaning, columns.map(read)];
  const { athletes } = columns[0].winning;
  if (id === "throw") {
    return [
      "One throw",
      "a throw",
      [
        figure("Foul", "Of all throws", (odds) => percent(odds.throw.foul.value)),
        figure("Average throw", "Fouls left out", (odds) => average(odds.throw.mean_fair)),
        figure("Longest", "The best roll", (odds) => metres(odds.throw.longest)),
      ],
    ];
  }
  if (id === "best") {
    return [
      "Best of three",
      "the best of three",
      [
        figure("No mark", "Three fouls", ({ best }) => percent(best.no_mark.value)),
        figure("Average best", "No mark counts as 0", ({ best }) => average(best.mean)),
      ],
    ];
  }
  return [
    "The winning distance",
    `the longest throw among ${athletes} athletes`,
    [
      figure("Shared longest throw", `By two or more of ${athletes} athletes`, ({ winning }) =>
        percent(winning.shared.value),
      ),
      figure("Average winning throw", "No mark counts as 0", ({ winning }) =>
        average(winning.mean),
      ),
    ],
  ];
}

/** A table of distances, in bands. @type {(id: string, columns: Column[], view: View) => Table} */
export function tabulate(id, columns, { atLeast, band, from }) {
  const tables = columns.map((odds) => odds[/** @type {"throw" | "best"} */ (id)]);
  const lists = tables.map(({ distribution }) => distribution);
  const distances = [...new Set(lists.flat().map(({ distance }) => distance))].sort(
    (a, b) => a - b,
  );
  // Bands of 5 m would hold two even distances and three by turns.
  const even = lists.some((list) => list.every(({ distance }) => distance % 2 === 0));
  const width = band ?? (!even ? 5 : id === "throw" || distances.length > 16 ? 4 : 2);
  // Hardly any contest is won with the shortest throws, so they share a row.
  const likely = lists.flat().flatMap((row) => (row.at_least.value < 0.999 ? row.distance : []));
  const start =
    from ?? (id === "winning" && width > 1 ? Math.floor(Math.min(...likely) / width) * width : 0);
  /** @param {number} distance */
  const bandOf = (distance) => Math.max(-1, Math.floor((distance - start) / width));

  const misses = tables.map((table) => ("foul" in table ? table.foul : table.no_mark));
  const alls = lists.map((list, index) => [misses[index], ...list.map(({ chance }) => chance)]);
  const rows = [...new Set(distances.map(bandOf))].map((each) => {
    const [low, ...rest] = distances.filter((distance) => bandOf(distance) === each);
    const high = atLeast ? Infinity : (rest.at(-1) ?? low);
    const range = high > low ? `${low}–${high}` : `${low}`;
    return {
      label: atLeast ? `${low} m or more` : `${range} m`,
      short: atLeast ? `${low}+` : range.replace("–", "–\n"),
      chances: lists.map((list, index) =>
        sum(
          list.flatMap(({ distance, chance }) =>
            distance >= low && distance <= high ? chance : [],
          ),
          alls[index],
        ),
      ),
    };
  });
  const miss = id === "throw" ? "Foul" : "No mark";
  const chances = misses.map((chance, index) => sum([chance], alls[index]));
  const [title, subject, figures] = wording(id, columns);
  return {
    title,
    caption: `The chance that ${subject} ${atLeast ? "reaches" : "lands at"} each distance`,
    heading: "Distance",
    series: columns.length > 1 ? columns.map(({ name }) => name) : ["Chance"],
    rows: [{ label: miss, short: miss.replace(" ", "\n"), foul: true, chances }, ...rows],
    figures,
    band: width,
  };
}
