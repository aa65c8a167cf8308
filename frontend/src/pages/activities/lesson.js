// What the activities share.

import { fill, h } from "../../dom.js";
import { toggles } from "../../views/controls.js";

/** @import { Child, Game } from "../../types.js" */

/**
 * @typedef {object} Lesson
 * @property {Game} game As played with the variations.
 * @property {string[]} variations
 * @property {AbortSignal} signal Aborts when another activity or game is picked.
 * @property {(work: () => Promise<unknown>) => Promise<void>} attempt Offers to retry a failure.
 */
/** @typedef {(lesson: Lesson) => Promise<Child>} Activity */
/** @typedef {Game["choices"][0]} Option */

/** The legal choices, with the game's own before those of a variation. @param {Game} game */
export const legalOptions = ({ choices }) =>
  choices.filter(({ legal }) => legal).sort((a, b) => +!!a.variation - +!!b.variation);

/**
 * Buttons of which one is pressed, at first the first. A single option needs none.
 * @type {<T extends {label: string}>(name: string, options: T[], changed: (option: T) => unknown) => Child}
 */
export function switcher(name, options, changed) {
  const group = h("div", { class: "row", role: "group", "aria-label": name });
  /** @param {(typeof options)[0]} pressed */
  function draw(pressed) {
    const buttons = toggles(
      options.map((option) => [option, option.label]),
      pressed,
      (option) => {
        draw(option);
        changed(option);
      },
    );
    fill(group, buttons);
  }
  draw(options[0]);
  return options.length > 1 && group;
}
