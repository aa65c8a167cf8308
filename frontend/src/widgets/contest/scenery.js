// The parts of the stadium that never change, on a canvas of 640 × 340. Their colours are in
// styles/widgets/contest/field.css.

import { svg } from "../../dom.js";

/** @import { Attributes } from "../../dom.js" */
/** @import { Game } from "../../api.js" */

/**
 * @param {string} name Its class.
 * @param {string} outline Its path data.
 * @param {Attributes} [more]
 */
export const shape = (name, outline, more) => svg("path", { class: name, d: outline, ...more });

/**
 * @param {number[]} point
 * @param {...Element} children Drawn about the origin, and moved to the point.
 */
export const placed = (point, ...children) =>
  svg("g", { transform: `translate(${point})` }, children);

/** A seat is 11 wide. Each colour of shirt has two gaps, in seats, that take turns along a row. */
const SEAT = 11;
const SHIRTS = [
  { stroke: "#f4f0e6", gaps: [1, 2] },
  { stroke: "#ffd24d", gaps: [3, 4] },
  { stroke: "#ef5b46", gaps: [4, 7] },
  { stroke: "#5aa9f5", gaps: [5, 3] },
  { stroke: "#f4a6c8", gaps: [7, 5] },
  { stroke: "#56cfa4", gaps: [6, 9] },
];
const ROWS = [50, 61, 72, 83];

/** Dotted lines make a crowd. Each row starts further left, so that no pattern shows. */
function crowd() {
  return SHIRTS.map(({ stroke, gaps }, shirt) => {
    const rows = ROWS.map((y, row) => `M${-SEAT * (shirt * (2 * row + 1) + row / 2)} ${y}H650`);
    const dots = gaps.map((gap) => `0 ${gap * SEAT}`).join(" ");
    return shape("crowd", rows.join(""), { stroke, "stroke-dasharray": dots });
  });
}

/** From the sky down to the grass. */
export const backdrop = () => [
  shape("sky", "M0 0H640V60H0"),
  shape("mast", "M190 40V14M450 40V14"),
  shape("lamps", "M175 11h32M175 18h32M435 11h32M435 18h32"),
  shape("stand", "M0 38H640V100H0"),
  crowd(),
  shape("roof", "M0 38H640"),
  shape("boards", "M0 94H640"),
  shape("track", "M0 99H640V126H0"),
  shape("lanes", "M0 104H640M0 110H640M0 117H640M0 126H640"),
  shape("grass", "M0 126H640V340H0"),
  shape("mown", "M0 233H780", { transform: "skewX(-18)" }),
];

export const cage = () => [
  shape("cage", "M88 206v-58l-40 2-28 16v66l28-18z"),
  shape("mesh", "M48 150v64M34 158v65M68 149v61M20 188l28-17 40-4M20 210l28-18 40-6"),
];

/** Curls of air, which show only in a wind. */
export const gusts = () =>
  ["620 150", "400 150", "260 168", "330 318", "150 300"].map((start) =>
    shape("gusts", `M${start}h-60a8 8 0 1 1 8-8`),
  );

/** A strip of cloth with its lower right corner at the origin. @param {string} words */
export function banner(words) {
  // The words are fitted to the cloth, as their width depends on the page's font.
  const width = words.length * 6.6;
  return svg(
    "g",
    { class: "banner" },
    svg("rect", { x: -width - 12, y: -18, width: width + 12, height: 18, rx: 3 }),
    svg(
      "text",
      { x: -width / 2 - 6, y: -5, textLength: width, lengthAdjust: "spacingAndGlyphs" },
      words,
    ),
  );
}

/** A figure with its feet at the origin. @param {Element} held What is in its hand. */
export const thrower = (held) =>
  svg(
    "g",
    { class: "thrower" },
    shape("limbs", "M-8 0l3-10 4-8 7 8 2 10M-2-34l14 2"),
    shape("vest", "M-1-20l-2-14"),
    svg("circle", { cx: -4, cy: -46, r: 6 }),
    held,
  );

/** What is thrown, as the catalogue pictures it. @param {Game} game */
export function implement({ picture }) {
  const drawings = {
    disc: () => svg("ellipse", { cx: -9, cy: 2, rx: 10, ry: 4 }),
    ball: () => svg("circle", { cx: -10, cy: 2, r: 7 }),
    "ball-on-wire": () => [shape("wire", "M0 0l-17 4"), svg("circle", { r: 7 })],
  };
  return svg("g", { class: "implement" }, drawings[picture.shape]());
}
