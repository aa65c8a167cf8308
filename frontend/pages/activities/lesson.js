// What the activities share.

import { button, fill, h } from "../../dom.js";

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

/** @param {string} text */
export const capitalised = (text) => text[0].toUpperCase() + text.slice(1);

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
    const buttons = options.map((option) => {
      const press = () => {
        draw(option);
        changed(option);
      };
      const state = { "aria-pressed": `${option === pressed}`, "data-key": option.label };
      return button(option.label, press, state);
    });
    fill(group, buttons);
  }
  draw(options[0]);
  return options.length > 1 && group;
}
