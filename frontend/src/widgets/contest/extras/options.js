// The parts of the set-up that most contests do without.

import { h } from "../../../dom.js";
import { checkbox } from "../../../views/controls.js";
import { fixedStrategies } from "../../../views/game-options.js";
import { variationBoxes } from "../../../views/rules-picker.js";

/** @import { Child, Draft, Game } from "../../../types.js" */

/** @type {(game: Game, draft: Draft, changeGame: (change: Partial<Draft>) => void) => Child} */
export const optionList = (game, draft, changeGame) => [
  variationBoxes(game.variations, draft.variations, (variations) => changeGame({ variations })),
  checkbox(
    "Real dice",
    draft.dice === "physical",
    (on) => changeGame({ dice: on ? "physical" : "server" }),
    "Roll your own, and tap in the faces.",
  ),
  checkbox(
    "No draw",
    draft.order === "given",
    (on) => (draft.order = on ? "given" : "random"),
    "Throw in the order of the names above.",
  ),
];

/**
 * How a computer athlete chooses. Where the game has no choice, there is nothing to pick.
 * @type {(game: Game, athlete: Draft["athletes"][0], entry: number) => Child}
 */
export function strategyPicker(game, athlete, entry) {
  const fixed = fixedStrategies(game);
  const strategies = [
    ["advised", "Takes the hints"],
    ["perfect", "Perfect (one against one)"],
    ...fixed,
  ];
  if (fixed.length < 2 || !strategies.some(([value]) => value === athlete.computer)) {
    athlete.computer = "advised";
  }
  const select = h(
    "select",
    { "aria-label": `How athlete ${entry + 1} plays` },
    strategies.map(([value, label]) =>
      h("option", { selected: value === athlete.computer }, label),
    ),
  );
  select.onchange = () => (athlete.computer = strategies[select.selectedIndex][0]);
  return fixed.length > 1 && select;
}

/** Adds a computer athlete, and returns its entry. @param {Draft} draft */
export function addComputer({ athletes }) {
  // It takes the place of a second player who was never named, so that one can play alone.
  if (athletes.length === 2 && !athletes[1].name && !athletes[1].computer) athletes.pop();
  return athletes.push({ name: "", computer: "advised" }) - 1;
}
