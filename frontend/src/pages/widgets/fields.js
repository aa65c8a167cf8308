// The controls for each widget's own attributes, on the editors' page.

import { h } from "../../dom.js";
import { checkbox, dropdown, field } from "../../views/controls.js";
import { fieldSizes, legalChoices } from "../../views/game-options.js";

/** @import { Child, Game } from "../../types.js" */
/** @import { SettingsPage } from "../common/settings-page.js" */
/** @typedef {[string | number, string][]} Options */

/** @type {Options} */
const TABLES = [
  ["throw", "One throw"],
  ["best", "Best of three"],
  ["winning", "Winning distance"],
  ["spin", "Turn or spin chart"],
  ["release", "Release chart"],
];
/** @type {Options} */
const MODES = [
  ["", "Automatic"],
  ["exactly", "Exactly"],
  ["at-least", "At least"],
];
/** @type {Options} */
const BANDS = [
  ["", "Automatic"],
  ["1", "None"],
  ["2", "2 m"],
  ["4", "4 m"],
  ["5", "5 m"],
  ["10", "10 m"],
];
/** @type {Options} */
const THEMES = [
  ["", "The reader's own"],
  ["light", "Light"],
  ["dark", "Dark"],
];

/**
 * Also drops from the settings whatever no longer applies. Typing calls `typed`, and leaves the
 * controls alone.
 * @type {(widget: string, page: SettingsPage, game: Game, gameControls: Child, typed: () => void) => Child}
 */
export function widgetFields(widget, page, game, gameControls, typed) {
  const { settings } = page;
  const used = new Set(widget === "picker" ? [] : ["game", "variations"]);
  /** @type {(name: string, label: string, options: Options) => Child} */
  const list = (name, label, options) => {
    used.add(name);
    if (!options.some(([value]) => `${value}` === settings[name])) settings[name] = undefined;
    return dropdown(label, options, settings[name], (value) =>
      page.change({ [name]: `${value}` || undefined }),
    );
  };
  /** @type {(name: string, label: string, placeholder: string) => Child} */
  const text = (name, label, placeholder) => {
    used.add(name);
    const input = h("input", { value: settings[name], placeholder, "data-key": label });
    input.oninput = () => {
      settings[name] = input.value.trim() || undefined;
      typed();
    };
    return field(label, input);
  };
  /** @type {(name: string, label: string, ticked: string | undefined, clear: string | undefined) => Child} */
  const flag = (name, label, ticked, clear) => {
    used.add(name);
    return checkbox(label, settings[name] === ticked, (on) =>
      page.change({ [name]: on ? ticked : clear }),
    );
  };
  const choices = legalChoices(game);
  /** @param {string} none */
  const choice = (none) =>
    choices.length > 1 && list(game.choice_field, "Choice", [["", none], ...choices]);

  const hasDistances = !["spin", "release"].includes(`${settings.table}`);
  /** @type {Record<string, () => Child>} */
  const fields = {
    contest: () => [
      gameControls,
      text("athletes", "Athletes", "Ann, Bob"),
      h(
        "div",
        {},
        flag("bars", "Win bars", undefined, "off"),
        flag("hints", "Hints", undefined, "off"),
      ),
    ],
    odds: () => [
      gameControls,
      list("table", "Table", TABLES),
      choices.length > 1 && flag("compare", "Choices side by side", "", undefined),
      settings.compare === undefined && choice("The usual"),
      settings.table === "winning" && list("athletes", "Athletes", fieldSizes(game).reverse()),
      hasDistances && [
        list("mode", "Chances", MODES),
        list("band", "Bands", BANDS),
        text("from", "Start the bands at", "Metres"),
      ],
    ],
    throw: () => [
      gameControls,
      choice("The reader's own"),
      text("dice", "Example: dice", "4, 5, 1"),
      text("release", "Example: release die", "3"),
    ],
    picker: () => text("names", "Names", "Ann, Bob, Chidi"),
  };
  const controls = [fields[widget](), list("theme", "Colours", THEMES)];
  for (const name in settings) if (!used.has(name)) delete settings[name];
  return controls;
}
