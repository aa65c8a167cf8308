// The review's graph.

import { h, svg } from "../../../dom.js";
import { colour, nameTag } from "../athlete.js";

/** @import { Chances, Contest } from "../../../api.js" */

/**
 * The chances through a contest, as bands that fill the height between them.
 * @param {Contest} contest
 * @param {Chances[]} history Before the first throw, and after each one.
 */
export function chanceGraph({ athletes, throws }, history) {
  const width = throws.length;
  /** The line below the first `count` athletes. @param {number} count */
  const edge = (count) =>
    history.map((chances, step) => [
      step,
      chances.athletes.slice(0, count).reduce((sum, { win }) => sum + win.value, 0),
    ]);
  const bands = athletes.map(({ entry }, index) =>
    svg("polygon", {
      style: colour(entry),
      points: [...edge(index), ...edge(index + 1).reverse()].join(" "),
    }),
  );
  const rounds = [...new Set(throws.map(({ round }) => round))].map((round) => {
    const own = throws.filter((each) => each.round === round);
    return {
      title: round ? `R${round}` : "Throw-off",
      start: own[0].number - 1,
      length: own.length,
    };
  });
  const label =
    "Each athlete's chance to win after every throw. The table below gives the thrower's.";
  return h(
    "div",
    { class: "graph" },
    h(
      "div",
      { class: "row" },
      athletes.map((athlete) => nameTag(athlete)),
    ),
    h("small", {}, "The thicker an athlete's band, the better their chance to win."),
    h(
      "div",
      { class: "axis" },
      ["100%", "50%", "0%"].map((text) => h("small", {}, text)),
    ),
    svg(
      "svg",
      { viewBox: `0 0 ${width} 1`, preserveAspectRatio: "none", role: "img", "aria-label": label },
      bands,
      svg("path", { d: `M0 .5H${width}${rounds.map(({ start }) => `M${start} 0V1`).join("")}` }),
    ),
    h(
      "div",
      { class: "rounds" },
      rounds.map(({ title, length }) => h("small", { style: { flex: length } }, title)),
    ),
  );
}
