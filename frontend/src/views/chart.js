import { h } from "../dom.js";
import { decimal } from "../format.js";

/** @import * as T from "../odds-types.js" */

/** @param {number} index */
export const tint = (index) => ({ "--tint": `var(--series-${index % 6})` });

/** @param {T.BarChart} chart */
export function barChart({ title, labels, series, axis, fouls = [], format, finest = 0 }) {
  format ??= (value) => `${decimal(value * 100)}%`;
  const most = Math.max(...series.flatMap(({ values }) => values)) || 1;
  const unit = 10 ** Math.floor(Math.log10(most / 5));
  const fitting = unit * ([1, 2, 5].find((size) => size * unit * 5 >= most) ?? 10);
  const step = Math.max(fitting, finest);
  const steps = Math.ceil(most / step);
  const looks = series.map(({ overlay, colour }, index) => ({
    class: overlay && "over",
    style: tint(colour ?? index),
  }));

  const key = series[1] && series.map(({ name }, index) => h("span", looks[index], name));
  const ticks = Array.from({ length: steps + 1 }, (_, at) => h("span", {}, format(at * step)));
  const columns = labels.map((label, at) => {
    const bars = series.map(({ name, values }, index) => {
      const style = { ...looks[index].style, height: `${(values[at] * 100) / step / steps}%` };
      return h("i", { ...looks[index], style, title: `${label}, ${name}: ${format(values[at])}` });
    });
    const hidden = at % Math.ceil(labels.length / 11) > 0;
    return h("div", { class: fouls.includes(at) && "fouled" }, bars, h("span", { hidden }, label));
  });
  return h(
    "div",
    { class: "chart", role: "img", "aria-label": title },
    h("div", { class: "key" }, key),
    h("div", { class: "ticks" }, ticks),
    h("div", { class: "plot", style: { "--steps": steps } }, columns),
    h("small", {}, axis),
  );
}
