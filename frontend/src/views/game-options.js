// What a game offers, as options for views/controls.js: each a value and its text.

/** @import { Game } from "../api.js" */
/** @typedef {[value: number | string, text: string][]} Options */

/**
 * The value of one of a game's choices. A game with nothing to choose has one choice, with none.
 * @param {Game} game
 * @param {object} choice
 * @returns {number | string}
 */
export const choiceValue = (game, choice) => Reflect.get(choice, game.choice_field ?? "") ?? "";

/**
 * @param {Game} game
 * @returns {Options}
 */
export function legalChoices(game) {
  const legal = game.choices.filter((each) => each.legal);
  return legal.map(({ choice, label }) => [choiceValue(game, choice), label]);
}

/**
 * @param {Game} game
 * @returns {[number, string][]}
 */
export function fieldSizes({ athletes: { min, max } }) {
  return Array.from({ length: max - min + 1 }, (_, more) => [min + more, `${min + more}`]);
}
