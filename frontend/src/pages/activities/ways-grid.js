// Rolls as a grid of buttons, in blocks of 36, with one tab stop and the arrow keys within.

import { h } from "../../dom.js";
import { die } from "../../views/dice.js";

/** @typedef {{dice: number[], release: number, outcome: number | string}} Roll */

const SIDE = 6;
const BLOCK = SIDE * SIDE;
/** @type {Record<string, number>} */
const STEPS = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -SIDE,
  ArrowDown: SIDE,
  PageUp: -BLOCK,
  PageDown: BLOCK,
};

/**
 * @param {Roll[]} rolls
 * @param {boolean} withRelease Whether the release die varies, and so is drawn.
 * @param {(index: number) => void} tapped
 */
export function waysGrid(rolls, withRelease, tapped) {
  const cells = rolls.map(({ dice, release }, index) =>
    h(
      "button",
      { type: "button", class: "way", tabindex: -1, onclick: () => tapped(index) },
      h(
        "span",
        { "aria-hidden": "true" },
        dice.map((face) => die(face)),
        withRelease && die(release, { release: true }),
      ),
      h("small"),
    ),
  );
  const blocks = [];
  for (let start = 0; start < cells.length; start += BLOCK) {
    blocks.push(h("div", { class: "block" }, cells.slice(start, start + BLOCK)));
  }
  const across = rolls[0].dice.length + +withRelease;
  const view = h(
    "div",
    {
      class: "ways",
      role: "group",
      "aria-label": "Every roll. Move with the arrow keys.",
      "data-dice": across,
    },
    blocks,
  );

  /** @param {HTMLElement | undefined} cell */
  function rest(cell) {
    view.querySelector('[tabindex="0"]')?.setAttribute("tabindex", "-1");
    cell?.setAttribute("tabindex", "0");
  }
  const shown = () => cells.filter((cell) => !cell.hidden);
  view.addEventListener("focusin", ({ target }) => rest(cells.find((cell) => cell === target)));
  view.onkeydown = (event) => {
    const reachable = shown();
    const at = reachable.findIndex((cell) => cell === event.target);
    const to = { Home: 0, End: reachable.length - 1 }[event.key] ?? at + STEPS[event.key];
    if (Number.isNaN(to)) return;
    event.preventDefault();
    reachable[to]?.focus();
  };

  /** Call it after hiding cells, so that Tab still finds one. */
  function keepTabStop() {
    if (!view.querySelector('[tabindex="0"]:not([hidden])')) rest(shown()[0]);
  }
  return { view, cells, keepTabStop };
}
