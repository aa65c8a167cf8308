// What a game offers, as options for views/controls.js.

/** @import { Game, Strategy } from "../types.js" */

/** @type {(game: Game) => [Strategy, string][]} */
export const legalChoices = ({ choices, choice_field }) =>
  choices.filter(({ legal }) => legal).map(({ choice, label }) => [choice[choice_field], label]);

/** @type {(game: Game) => [Strategy, string][]} */
export const fixedStrategies = (game) =>
  legalChoices(game).map(([value, label]) => [value, `Always ${label.toLowerCase()}`]);

/** @type {(game: Game) => [number, string][]} */
export const fieldSizes = ({ athletes: { min, max } }) =>
  Array.from({ length: max - min + 1 }, (_, more) => [min + more, `${min + more}`]);
