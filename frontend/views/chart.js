import { h } from "../dom.js";
import { decimal } from "../format.js";

/** @import { BarChart } from "../odds-types.js" */

/** @param {number} index */
export const tint = (index) => ({ "--tint": `var(--series-${index % 6})` });

/** Needs styles/chart.css. It is one image, so put a table beside it. @param {BarChart} chart */
export function barChart({ title, labels, series, axis, fouls = [], format }) {
  format ??= (value) => `${decimal(value * 100)}%`;
  const most = Math.max(...series.flatMap(({ values }) => values)) || 1;
  const unit = 10 ** Math.floor(Math.log10(most / 5));
  const step = unit * ([1, 2, 5].find((size) => size * unit * 5 >= most) ?? 10);
  const steps = Math.ceil(most / step - 1e-9);
  /** @param {number} value */
  const share = (value) => ({ "--share": value / (step * steps) });
  /** @type {(tag: "i" | "span", index: number, style?: object, text?: string) => Node} */
  const mark = (tag, index, style, text) =>
    h(
      tag,
      {
        class: series[index].overlay && "over",
        style: { ...tint(series[index].colour ?? index), ...style },
      },
      text,
    );

  const ticks = Array.from({ length: steps + 1 }, (_, tick) => h("span", {}, format(tick * step)));
  const columns = labels.map((label, at) => {
    const readings = series.map(({ name, values }) => `${name}: ${format(values[at])}`);
    // Which labels to keep on a narrow chart, and on a wide one.
    const [narrow, wide] = [9, 15].map((room) => at % Math.ceil(labels.length / room) > 0);
    return h(
      "div",
      { class: fouls.includes(at) && "fouled", title: [label, ...readings].join("\n") },
      series.map(({ values }, index) => mark("i", index, share(values[at]))),
      h("span", { "data-narrow": narrow, "data-wide": wide }, label),
    );
  });
  const key = series.length > 1 && series.map(({ name }, index) => mark("span", index, {}, name));
  return h(
    "div",
    { class: "chart", role: "img", "aria-label": title },
    h("div", { class: "key" }, key),
    h("div", { class: "ticks" }, ticks),
    h("div", { class: "plot", style: { "--steps": steps } }, columns),
    h("small", {}, axis),
  );
}
