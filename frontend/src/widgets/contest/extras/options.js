// The parts of the set-up that most contests do without.

import { h } from "../../../dom.js";
import { isolated } from "../../../format.js";
import controlStyles from "../../../styles/controls.css";
import optionStyles from "../../../styles/widgets/contest/options.css";
import { checkbox } from "../../../views/controls.js";
import { variationBoxes } from "../../../views/rules-picker.js";
import { hasChoice } from "../choices.js";
import { computerFor, legalComputers, standIn } from "../draft.js";

/** @import { Game } from "../../../api.js" */
/** @import { Setup } from "../setup.js" */

export const styles = [controlStyles, optionStyles];

/**
 * @param {Setup} setup
 * @param {Game} game
 */
export function optionList(setup, game) {
  const { draft } = setup;
  /** @param {boolean} isReal */
  const chooseDice = (isReal) => {
    draft.dice = isReal ? "physical" : "server";
    setup.draw();
  };
  /** @param {boolean} isGiven */
  const chooseOrder = (isGiven) => (draft.order = isGiven ? "given" : "random");

  return [
    variationBoxes(game.variations, draft.variations, (variations) => setup.change({ variations })),
    checkbox(
      "Real dice",
      draft.dice === "physical",
      chooseDice,
      "Roll your own, and tap in the faces.",
    ),
    checkbox(
      "No draw",
      draft.order === "given",
      chooseOrder,
      "Throw in the order of the names above.",
    ),
  ];
}

/**
 * The ways that a computer may play here. If the rules or the size of the field have ruled out the
 * one that was picked, it says so; the pick comes back with rules that allow it.
 * @param {Setup} setup
 * @param {Game} game
 * @param {number} entry
 */
export function computerPicker(setup, game, entry) {
  const { athletes } = setup.draft;
  const athlete = athletes[entry];
  const legal = legalComputers(game, athletes.length);
  const playing = computerFor(game, athletes, entry);

  const select = h(
    "select",
    { "aria-label": `How athlete ${entry + 1} plays`, "data-key": `computer-${entry}` },
    legal.map((way) => h("option", { selected: way === playing }, way.label)),
  );
  select.onchange = () => {
    const { computer, label } = legal[select.selectedIndex];
    Object.assign(athlete, { computer, label });
    setup.draw();
  };

  const name = isolated(athlete.name.trim() || standIn(athlete, entry));
  const picked = athlete.label ? `“${athlete.label}”` : "The earlier way of playing";
  const instead = hasChoice(game) ? `is now “${playing.label}”` : "just throws";
  const change = `${picked} is not possible here, so ${name} ${instead}.`;
  return [
    hasChoice(game) ? select : h("b", {}, "Computer"),
    playing.computer !== athlete.computer && h("small", { role: "status" }, change),
  ];
}
