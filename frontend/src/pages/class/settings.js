import { h } from "../../dom.js";
import { listed } from "../../format.js";
import { dropdown } from "../../views/controls.js";
import { fieldSizes, legalChoices } from "../../views/game-options.js";

/** @import { Settings } from "../../class-types.js" */
/** @import { Game, Strategy } from "../../types.js" */

const SERIES = [1, 2, 3, 4, 5, 6, 8, 10, 15, 20];

/** @type {(numbers: number[]) => [number, string][]} */
const numbered = (numbers) => [...new Set(numbers)].map((number) => [number, `${number}`]);

/** Free choice, halves for each pair of choices, and one choice for all. @param {Game} game */
function assignments(game) {
  const choices = legalChoices(game);
  const pairs = choices.flatMap((one, at) => choices.slice(at + 1).map((other) => [one, other]));
  /** @type {[Strategy[], string][]} */
  const options = [[[], "Pupils choose"]];
  for (const some of [...pairs, ...choices.map((choice) => [choice])]) {
    const words = listed(some.map(([, label]) => label.toLowerCase()));
    options.push([some.map(([value]) => value), `${some[1] ? "Half each" : "All"}: ${words}`]);
  }
  return options;
}

/** @type {(game: Game, settings: Settings, change: (to: Partial<Settings>) => unknown) => Node} */
export function settingsFields(game, settings, change) {
  /** @type {[Settings["dice"], string][]} */
  const dice = [
    ["server", "Rolled on screen"],
    ["physical", "Real dice, tapped in"],
  ];
  return h(
    "div",
    { class: "settings" },
    dropdown("Dice", dice, settings.dice, (dice) => change({ dice })),
    dropdown("Pupils in a group", fieldSizes(game), settings.group_size, (group_size) =>
      change({ group_size }),
    ),
    dropdown("Contests", numbered([...SERIES, settings.series]), settings.series, (series) =>
      change({ series }),
    ),
    legalChoices(game).length > 1 &&
      dropdown("Choices", assignments(game), settings.assign, (assign) => change({ assign })),
  );
}
