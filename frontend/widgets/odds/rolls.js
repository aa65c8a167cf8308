import { sum } from "./fractions.js";

/** @import { Column, Table, View } from "../../odds-types.js" */

/** The table of what each roll does. @type {(id: string, columns: Column[], view: View) => Table} */
export function tabulate(id, columns) {
  const charts = columns.map(({ charts }) => charts[id === "spin" ? 0 : charts.length - 1]);
  const [{ title, rows }] = charts;
  const differ = new Set(charts.map((chart) => JSON.stringify(chart))).size > 1;
  const shown = differ ? charts : charts.slice(0, 1);
  const all = rows.map(({ chance }) => chance);
  return {
    title,
    caption: "What each roll does, and its chance",
    heading: "Roll",
    effects: differ ? columns.map(({ name }) => name) : ["Effect"],
    series: ["Chance"],
    rows: rows.map(({ roll, chance }, at) => ({
      label: `${roll}`,
      short: `${roll}`,
      foul: shown.every((chart) => chart.rows[at].foul),
      effects: shown.map((chart) => chart.rows[at].effect),
      chances: [sum([chance], all)],
    })),
  };
}
