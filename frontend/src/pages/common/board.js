// The class's throws beside the exact odds. Needs styles/room.css.

import { fill, h, tableHead } from "../../dom.js";
import { decimal, metres, percent } from "../../format.js";
import { barChart, tint } from "../../views/chart.js";
import { poll } from "./poll.js";
import { counted } from "./words.js";

/** @import { Board, BoardChoice } from "../../api.js" */
/** @import { Child } from "../../dom.js" */
/** @import { PollOptions } from "./poll.js" */

/** A tie between more distances than this is counted, not listed. */
const MOST_LISTED = 3;
/** The chart has the first two of the theme's colours. */
const FIRST_CHOICE_COLOUR = 2;
const METRES_BETWEEN_TICKS = 10;

/**
 * A board that keeps itself up to date.
 * @param {string} classId
 * @param {PollOptions} options
 */
export function liveBoard(classId, options) {
  const node = h("section", { class: "board card", "aria-label": "The class's board" });
  poll(`classes/${classId}/board`, options, (board) => fill(node, boardView(board)));
  return node;
}

/** @param {Board} board */
function boardView(board) {
  if (!board.throws) return h("p", { class: "empty" }, "The board fills up as the throws land.");
  return [distancesView(board), figuresView(board), bestsView(board)];
}

/**
 * A bar for each distance, with what the odds expect laid over it.
 * @param {Board} board
 */
function distancesView({ throws, distances, commonest }) {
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
  chart.querySelectorAll(".plot > div").forEach((column, index) => {
    column.classList.toggle("commonest", commonest.includes(distances[index].distance));
  });

  // The same figures, for a screen reader.
  const rows = distances.map(({ distance, count }, index) => {
    const cells = [metres(distance), count, decimal(expected[index])];
    return h("tr", {}, ...cells.map((cell) => h("td", {}, cell)));
  });
  const table = h("table", {}, tableHead(["Distance", "Thrown", "Expected"]), rows);

  return h(
    "div",
    { class: "distances" },
    h("h2", {}, "Every distance thrown"),
    chart,
    h("div", { class: "sr-only" }, table),
  );
}

/**
 * The three large figures beside the chart.
 * @param {Board} board
 */
function figuresView({ throws, fouls, distances, commonest, likeliest }) {
  const highestCount = Math.max(...distances.map(({ count }) => count));
  const times = highestCount > 0 && h("small", {}, ` ×\u00a0${highestCount}`);
  const foulOdds = `Exact odds: ${percent(fouls.chance?.value ?? 0)}`;
  return h(
    "dl",
    { class: "figures" },
    figure("Throws", throws, `${throws - fouls.count} fair, ${counted(fouls.count, "foul")}`),
    figure("Came up most", [inBrief(commonest), times], `Likeliest: ${inBrief(likeliest)}`),
    figure("Fouls", percent(fouls.count / throws), foulOdds),
  );
}

/**
 * @param {string} name
 * @param {Child} value
 * @param {string} remark
 */
function figure(name, value, remark) {
  return h("div", {}, h("dt", {}, name), h("dd", {}, h("b", {}, value), remark));
}

/** @param {number[]} distances */
function inBrief(distances) {
  if (distances.length > MOST_LISTED) return `${distances.length}-way tie`;
  return distances.length ? `${distances.join(", ")}\u00a0m` : "None yet";
}

/**
 * A row for each choice that has been thrown, to compare their best throws.
 * @param {Board} board
 */
function bestsView({ choices, distances }) {
  const scale = distances.map(({ distance }) => distance);
  const heading = h(
    "div",
    { class: "row spread" },
    h("h2", {}, "Best of three throws"),
    h("small", {}, "A dot for each pupil in each contest. Averages count no mark as 0."),
  );
  const rows = choices.map((choice, index) => {
    const attributes = { class: "best", style: tint(FIRST_CHOICE_COLOUR + index) };
    return choice.throws > 0 && h("div", attributes, bestsSummary(choice), dotPlot(choice, scale));
  });
  return h("div", { class: "bests" }, heading, rows);
}

/** @param {BoardChoice} choice */
function bestsSummary({ label, throws, fouls, best }) {
  const withoutMark = best.marks.filter((mark) => mark === null).length;
  const facts = [
    best.exact_mean === null
      ? "Nobody has thrown three like this yet"
      : `Exact average: ${decimal(best.exact_mean)}\u00a0m`,
    `Fouls: ${percent(fouls.count / throws, 0)} (exact ${percent(fouls.chance?.value ?? 0, 0)})`,
    withoutMark > 0 && `No mark: ${withoutMark}`,
  ];
  return h(
    "p",
    {},
    h("strong", {}, label, best.mean !== null && `: ${decimal(best.mean)}\u00a0m on average`),
    facts.map((fact) => fact && h("span", {}, fact)),
  );
}

/**
 * A dot for each best throw, with equal ones stacked.
 * @param {BoardChoice} choice
 * @param {number[]} scale Every distance that the plot spans, rising.
 */
function dotPlot({ label, best }, scale) {
  const shortest = scale[0];
  const span = scale[scale.length - 1] - shortest;
  /** @param {number} distance */
  const left = (distance) => `${((distance - shortest) / span) * 100}%`;

  // The marks are sorted, so a dot's height is its distance from the first of its equals.
  const marks = best.marks.filter((mark) => mark !== null);
  const heights = marks.map((mark, index) => index - marks.indexOf(mark));
  const dots = marks.map((mark, index) =>
    h("i", { style: { left: left(mark), "--rank": heights[index] } }),
  );
  const ticks = scale
    .filter((distance) => distance % METRES_BETWEEN_TICKS === 0)
    .map((distance) => h("span", { style: { left: left(distance) } }, distance));

  const attributes = {
    class: "dots",
    role: "img",
    "aria-label": `Best throws with ${label.toLowerCase()}: ${marks.join(", ") || "none"}`,
    style: { "--tallest": Math.max(1, ...heights) },
  };
  return h("div", attributes, dots, ticks);
}
