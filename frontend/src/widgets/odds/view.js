import { button, h, tableHead } from "../../dom.js";
import { percent } from "../../format.js";
import { barChart, tint } from "../../views/chart.js";

/** @import * as T from "../../odds-types.js" */

/** @type {T.ChanceView} */
function chanceView({ value, fraction }, inFull) {
  const [top, low] = fraction?.split("/") ?? [];
  const clipped = !inFull && low?.length > 12;
  const exact = low?.length > 5 ? [top, "/", low].map((part) => h("span", {}, part)) : fraction;
  return h(
    "span",
    { class: "chance" },
    h("b", {}, value ? percent(value) : "0%"),
    " ",
    h("small", { "aria-hidden": clipped && "true" }, value > 0 && exact),
  );
}

/** @param {T.Table} table */
const figuresView = ({ figures, series }) =>
  figures.map(([name, meaning, values]) => {
    const lines = values.map((value, at) =>
      h("b", { style: tint(at) }, value, series[1] && h("small", {}, ` ${series[at]}`)),
    );
    return h("p", {}, name, lines, h("small", {}, meaning));
  });

/** @param {T.Table} table */
const chartView = ({ title, series, rows, band }) =>
  barChart({
    title: `Bar chart: ${title}`,
    labels: rows.map(({ cells }) => cells[0].replace(" m or more", "+").replace(/ m$/, "")),
    series: series.map((name, at) => ({
      name,
      values: rows.map(({ chances }) => chances[at].value),
    })),
    fouls: rows.flatMap(({ foul }, at) => (foul ? at : [])),
    axis: band ? "Metres" : "Roll",
  });

/** @type {(table: T.Table, view: T.View) => Element} */
function tableView({ caption, headings, series, rows }, { inFull }) {
  const body = rows.map(({ cells: [label, ...effects], foul, chances }) => {
    const cells = [...effects, ...chances.map((chance) => chanceView(chance, inFull))].map((cell) =>
      h("td", {}, cell),
    );
    return h("tr", { class: foul && "foul" }, h("th", { scope: "row" }, label), cells);
  });
  return h(
    "table",
    {},
    h("caption", {}, caption),
    tableHead([...headings, ...series]),
    h("tbody", {}, body),
  );
}

/** @type {T.OddsView} */
export function oddsView(table, view, change, save) {
  const { band } = table;
  const { atLeast, inFull } = view;
  /** @type {T.Toggle} */
  const toggle = (label, on, view) =>
    button(label, () => change(view), { "aria-pressed": `${!!on}`, "data-key": label });
  const widths = [...new Set([1, 2, 4, 5, 10, band ?? 1])].sort((a, b) => a - b);
  const select = h(
    "select",
    { "aria-label": "Bands", "data-key": "band" },
    widths.map((width) =>
      h("option", { selected: width === band }, width > 1 ? `${width} m bands` : "No bands"),
    ),
  );
  select.onchange = () => change({ band: widths[select.selectedIndex], from: 0 });
  const controls = [
    toggle("Exactly", !atLeast, { atLeast: false }),
    toggle("At least", atLeast, { atLeast: true }),
    select,
  ];
  const summary = band && [
    h("div", { class: "figures" }, figuresView(table)),
    h("div", { class: "row" }, controls),
  ];
  const numbers = tableView(table, view);
  const footer = [
    !table.rows[0].chances[0].fraction &&
      h("small", {}, "Computed in floating point, so there are no fractions."),
    (inFull || numbers.querySelector("[aria-hidden]")) &&
      toggle("Fractions in full", inFull, { inFull: !inFull }),
    button("Download CSV", save),
  ];
  return [
    h("h2", {}, table.title),
    h(
      "div",
      { class: band ? "odds" : "odds rolls" },
      h("div", { class: "stack" }, summary, chartView(table)),
      numbers,
      h("div", { class: "row end" }, footer),
    ),
  ];
}
