// A class's settings, as it is opened and afterwards.

import { h } from "../../dom.js";
import { listed } from "../../format.js";
import { dropdown } from "../../views/controls.js";
import { fieldSizes } from "../../views/game-options.js";
import { ask } from "../common/dialog.js";
import { assignableChoices } from "../common/room.js";

/** @import { ChoiceValue, Class, Game } from "../../api.js" */
/** @import { Desk } from "./desk.js" */
/** @typedef {Pick<Class, "dice" | "group_size" | "series" | "assign">} Settings */

const SERIES_LENGTHS = [1, 2, 3, 4, 5, 6, 8, 10, 15, 20];
/** @type {[Settings["dice"], string][]} */
const DICE = [
  ["server", "Rolled on screen"],
  ["physical", "Real dice, tapped in"],
];

/**
 * Opens the dialog that changes an open class's settings. Only what was touched is sent.
 * @param {Desk} desk
 */
export function changeSettings(desk) {
  /** @type {Partial<Settings>} */
  const changes = {};
  const when =
    "Contests in progress go on as they began. Dice and choices hold from each group's " +
    "next contest, and the size from the next draw.";
  ask(
    "Settings",
    "Save",
    () => desk.send("PATCH", "", changes),
    settingsFields(desk.game, desk.state, (change) => Object.assign(changes, change)),
    h("small", {}, when),
  );
}

/**
 * @param {Game} game
 * @param {Settings} settings What the fields show at first.
 * @param {(change: Partial<Settings>) => unknown} changed
 */
export function settingsFields(game, { dice, group_size, series, assign }, changed) {
  const hasChoice = assignableChoices(game).length > 1;
  return h(
    "div",
    { class: "settings" },
    dropdown("Dice", DICE, dice, (to) => changed({ dice: to })),
    dropdown("Pupils in a group", fieldSizes(game), group_size, (to) =>
      changed({ group_size: to }),
    ),
    dropdown("Contests", seriesLengths(series), series, (to) => changed({ series: to })),
    hasChoice && dropdown("Choices", assignments(game), assign, (to) => changed({ assign: to })),
  );
}

/**
 * @param {number} present Offered too, as a program may have set any length.
 * @returns {[number, string][]}
 */
function seriesLengths(present) {
  const lengths = [...new Set([...SERIES_LENGTHS, present])].sort((one, other) => one - other);
  return lengths.map((length) => [length, `${length}`]);
}

/**
 * Free choice, halves for each pair of choices, and one choice for all.
 * @param {Game} game
 * @returns {[ChoiceValue[], string][]}
 */
function assignments(game) {
  const choices = assignableChoices(game);
  const pairs = choices.flatMap((one, index) =>
    choices.slice(index + 1).map((other) => [one, other]),
  );
  return [
    [[], "Pupils choose"],
    ...pairs.map((pair) => assignment("Half each", pair)),
    ...choices.map((choice) => assignment("All", [choice])),
  ];
}

/**
 * @param {string} who
 * @param {[ChoiceValue, string][]} choices
 * @returns {[ChoiceValue[], string]}
 */
function assignment(who, choices) {
  const labels = choices.map(([, label]) => label.toLowerCase());
  return [choices.map(([value]) => value), `${who}: ${listed(labels)}`];
}
