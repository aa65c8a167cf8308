// A contest that is being set up, and what the catalogue allows in it.

/** @import { Game } from "../../api.js" */

/**
 * The set-up, as filled in so far.
 * @typedef {object} Draft
 * @property {string} [game] Without it, the catalogue's first.
 * @property {string[]} variations
 * @property {DraftAthlete[]} athletes
 * @property {"server" | "physical"} [dice]
 * @property {"random" | "given"} [order]
 */

/**
 * @typedef {object} DraftAthlete
 * @property {string} name
 * @property {import("../../api.js").Computer} [computer] How a computer is to play, where the rules allow that.
 * @property {string} [label] The words for `computer` that the player picked.
 */

/**
 * The ways that a computer may play among this many athletes, the strongest first.
 * @param {Game} game
 * @param {number} athletes
 */
export const legalComputers = (game, athletes) =>
  game.computers.filter(({ max_athletes: most }) => athletes <= most);

/** The strongest way of playing that suits a field of any size. @param {Game} game */
export const usualComputer = (game) => legalComputers(game, game.athletes.max)[0];

/**
 * The way that a computer will play: the one asked for if that is legal, or else the usual one.
 * @param {Game} game
 * @param {DraftAthlete[]} athletes
 * @param {number} entry
 */
export function computerFor(game, athletes, entry) {
  const legal = legalComputers(game, athletes.length);
  return legal.find(({ computer }) => computer === athletes[entry].computer) ?? usualComputer(game);
}

/**
 * The name of an athlete whose box is left empty.
 * @param {DraftAthlete} athlete
 * @param {number} entry
 */
export const standIn = ({ computer }, entry) => `${computer ? "Robo" : "Player"} ${entry + 1}`;
