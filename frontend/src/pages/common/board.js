// The class's throws beside the exact odds. Needs styles/room.css.

import { fill, h, tableHead } from "../../dom.js";
import { decimal, metres, percent } from "../../format.js";
import { barChart, tint } from "../../views/chart.js";
import { poll } from "./room.js";
import { counted } from "./words.js";

/** @import { Board } from "../../class-types.js" */
/** @import { Child } from "../../types.js" */

const MOST_LISTED = 3;
/** The chart has the first two of the theme's colours. */
const FIRST_CHOICE_COLOUR = 2;

/** @type {(id: string, signal: AbortSignal, every?: number) => HTMLElement} */
export function liveBoard(id, signal, every) {
  const node = h("section", { class: "board card", "aria-label": "The class's board" });
  poll(`classes/${id}/board`, { signal, every }, (board) => fill(node, boardView(board)));
  return node;
}

/** @param {Board} board */
function boardView(board) {
  const { throws, fouls, distances, commonest, likeliest } = board;
  if (!fouls.chance) return h("p", { class: "empty" }, "The board fills up as the throws land.");
  const most = Math.max(...distances.map(({ count }) => count));
  const thrown = board.choices.filter((choice) => choice.throws);
  return [
    h("div", { class: "distances" }, h("h2", {}, "Every distance thrown"), distanceChart(board)),
    h(
      "dl",
      { class: "figures" },
      figure("Throws", throws, `${throws - fouls.count} fair, ${counted(fouls.count, "foul")}`),
      figure(
        "Came up most",
        [someDistances(commonest), most > 0 && h("small", {}, ` ×\u00a0${most}`)],
        `Likeliest: ${someDistances(likeliest)}`,
      ),
      figure("Fouls", percent(fouls.count / throws), `Exact odds: ${percent(fouls.chance.value)}`),
    ),
    h(
      "div",
      { class: "bests" },
      h(
        "div",
        { class: "row spread" },
        h("h2", {}, "Best of three throws"),
        h("small", {}, "A dot for each pupil in each contest. Averages count no mark as 0."),
      ),
      thrown.map((choice) => bestsRow(board, choice, board.choices.indexOf(choice))),
    ),
  ];
}

/** @type {(name: string, value: Child, beside: string) => Child} */
const figure = (name, value, beside) =>
  h("div", {}, h("dt", {}, name), h("dd", {}, h("b", {}, value), beside));

/** @param {number[]} distances */
function someDistances(distances) {
  if (distances.length > MOST_LISTED) return `${distances.length}-way tie`;
  return distances.length ? `${distances.join(", ")}\u00a0m` : "None yet";
}

/** @param {Board} board */
function distanceChart({ throws, distances, commonest }) {
  const expected = distances.map(({ chance }) => chance.value * throws);
  const chart = barChart({
    title: "How often each distance was thrown, with the exact odds laid over it",
    labels: distances.map(({ distance }) => `${distance}`),
    series: [
      { name: "Thrown", values: distances.map(({ count }) => count) },
      { name: "Expected from the exact odds", values: expected, overlay: true },
    ],
    axis: "Distance in metres",
    format: (count) => decimal(count),
    finest: 1,
  });
  chart.querySelector(".key span")?.after(h("span", { class: "most" }, "Came up most"));
  chart.querySelectorAll(".plot > div").forEach((column, at) => {
    column.classList.toggle("commonest", commonest.includes(distances[at].distance));
  });
  const table = h(
    "table",
    {},
    tableHead(["Distance", "Thrown", "Expected"]),
    distances.map(({ distance, count }, at) =>
      h(
        "tr",
        {},
        [metres(distance), count, decimal(expected[at])].map((cell) => h("td", {}, cell)),
      ),
    ),
  );
  return [chart, h("div", { class: "sr-only" }, table)];
}

/** @type {(board: Board, choice: Board["choices"][0], index: number) => Child} */
function bestsRow({ distances }, { label, throws, fouls, best }, index) {
  const [from, to] = [distances[0].distance, distances[distances.length - 1].distance];
  /** @param {number} distance */
  const along = (distance) => ({ left: `${(Math.max(0, distance - from) / (to - from)) * 100}%` });
  const marks = best.marks.filter((mark) => mark !== null);
  const missed = best.marks.length - marks.length;
  const stacked = marks.map((mark, at) => at - marks.indexOf(mark));
  const dots = marks.map((mark, at) =>
    h("i", { style: { ...along(mark), "--rank": stacked[at] } }),
  );
  const ticks = distances.map(({ distance }) => distance).filter((each) => each % 10 === 0);
  const facts = [
    best.exact_mean === null
      ? "Nobody has thrown three like this yet"
      : `Exact average: ${decimal(best.exact_mean)}\u00a0m`,
    fouls.chance &&
      `Fouls: ${percent(fouls.count / throws, 0)} (exact ${percent(fouls.chance.value, 0)})`,
    missed && `No mark: ${missed}`,
  ];
  return h(
    "div",
    { class: "best", style: tint(FIRST_CHOICE_COLOUR + index) },
    h(
      "p",
      {},
      h("strong", {}, label, best.mean !== null && `: ${decimal(best.mean)}\u00a0m on average`),
      facts.map((fact) => !!fact && h("span", {}, fact)),
    ),
    h(
      "div",
      {
        class: "dots",
        role: "img",
        "aria-label": `Best throws with ${label.toLowerCase()}: ${marks.join(", ") || "none"}`,
        style: { "--tallest": Math.max(1, ...stacked) },
      },
      dots,
      ticks.map((tick) => h("span", { style: along(tick) }, tick)),
    ),
  );
}
