// The controls for each widget's attributes, on the editors' page.

import { h } from "../../dom.js";
import { checkbox, dropdown, field } from "../../views/controls.js";
import { fieldSizes, legalChoices } from "../../views/game-options.js";

/** @import { Game } from "../../api.js" */
/** @import { Child } from "../../dom.js" */
/** @import { Options } from "../../views/game-options.js" */
/** @import { Settings, SettingsPage } from "../common/settings-page.js" */

/** @type {Options} */
const TABLES = [
  ["throw", "One throw"],
  ["best", "Best of three"],
  ["winning", "Winning distance"],
  ["spin", "Chart of the dice"],
  ["release", "Chart of the release die"],
];
const ROLL_TABLES = ["spin", "release"];

/** @type {Options} */
const THEMES = [
  ["page", "Follow the page"],
  ["light", "Light"],
  ["dark", "Dark"],
];

/** The colours on offer, each with its label and the light theme's value. */
export const COLOURS = {
  background: ["Background", "fffefb"],
  text: ["Text", "17251f"],
  accent: ["Main buttons", "b93a14"],
  "accent-text": ["Text on them", "ffffff"],
};

/**
 * Makes controls, and gathers the attributes that they stand for. A setting with no control on
 * screen is no attribute, so nothing that the editor cannot see is copied.
 */
class Form {
  /** @type {Settings} */
  attributes = {};

  /**
   * @param {SettingsPage} page
   * @param {(change: Settings) => void} typed Called for a change that must not redraw the form.
   */
  constructor(page, typed) {
    this.page = page;
    this.typed = typed;
  }

  /**
   * Makes a setting an attribute, and returns its value.
   * @param {string} name
   */
  take(name) {
    this.attributes[name] = this.page.settings[name];
    return this.attributes[name];
  }

  /**
   * A dropdown, whose first option is the default.
   * @param {string} name
   * @param {string} label
   * @param {Options} options
   */
  list(name, label, options) {
    const isOffered = options.some(([value]) => `${value}` === this.page.settings[name]);
    return dropdown(label, options, isOffered && this.take(name), (value) =>
      this.page.change({ [name]: `${value}` || undefined }),
    );
  }

  /**
   * @param {string} name
   * @param {string} label
   * @param {string} placeholder
   */
  text(name, label, placeholder) {
    const input = h("input", { value: this.take(name), placeholder, "data-key": label });
    input.oninput = () => this.typed({ [name]: input.value.trim() || undefined });
    return field(label, input);
  }

  /**
   * @param {string} name
   * @param {string} label
   * @param {{on?: string, off?: string}} values The attribute's value in each state.
   */
  tick(name, label, { on, off }) {
    return checkbox(label, this.take(name) === on, (ticked) =>
      this.page.change({ [name]: ticked ? on : off }),
    );
  }

  /**
   * @param {string} name
   * @param {string} label
   */
  colour(name, label) {
    const input = h("input", { type: "color", value: `#${this.take(name)}`, "data-key": label });
    input.oninput = () => this.typed({ [name]: input.value.slice(1) });
    return field(label, input);
  }

  /**
   * Takes in the game and its variations, whose controls the page has made.
   * @param {Game} game
   * @param {Child} controls
   */
  rules(game, controls) {
    this.attributes.game = game.id;
    this.take("variations");
    return controls;
  }

  /**
   * @param {Game} game
   * @param {string} none What it means to fix no choice.
   */
  choice(game, none) {
    const choices = legalChoices(game);
    if (!game.choice_field || choices.length < 2) return null;
    return this.list(game.choice_field, "Choice", [["", none], ...choices]);
  }
}

/** @typedef {(form: Form, game: Game, gameControls: Child) => Child} Fields */

/** @type {Fields} */
function contestFields(form, game, gameControls) {
  return [
    form.rules(game, gameControls),
    form.text("athletes", "Athletes", "Ann, Bob"),
    h(
      "div",
      {},
      form.tick("bars", "Win bars", { off: "off" }),
      form.tick("hints", "Hints", { off: "off" }),
    ),
  ];
}

/** @type {Fields} */
function oddsFields(form, game, gameControls) {
  const { table = "", compare } = form.page.settings;
  return [
    form.rules(game, gameControls),
    form.list("table", "Table", TABLES),
    legalChoices(game).length > 1 && form.tick("compare", "Choices side by side", { on: "" }),
    compare === undefined && form.choice(game, "The usual"),
    table === "winning" && form.list("athletes", "Athletes", fieldSizes(game).reverse()),
    !ROLL_TABLES.includes(table) && bandFields(form),
  ];
}

/**
 * The mode and the band are picked in the preview, with the controls that readers get.
 * @param {Form} form
 */
function bandFields(form) {
  form.take("mode");
  const hasBands = form.take("band") !== "1";
  return [
    hasBands && form.text("from", "Start the bands at", "Metres"),
    h("small", {}, "Pick Exactly or At least, and the bands, in the table itself."),
  ];
}

/** @type {Fields} */
function throwFields(form, game, gameControls) {
  return [
    form.rules(game, gameControls),
    form.choice(game, "The reader's own"),
    form.text("dice", "Example: dice", "4, 5, 1"),
    form.text("release", "Example: release die", "3"),
  ];
}

/** @type {Fields} */
function pickerFields(form) {
  return form.text("names", "Names", "Ann, Bob, Chidi");
}

/** @param {Form} form */
function colourFields(form) {
  const colours = Object.entries(COLOURS);
  const hasOwn = colours.some(([name]) => form.page.settings[name]);

  /** @param {boolean} on */
  function setOwn(on) {
    const values = colours.map(([name, [, usual]]) => [name, on ? usual : undefined]);
    // These start as the light theme's, and the colours that are not on offer must match them.
    return form.page.change({ ...Object.fromEntries(values), theme: on ? "light" : undefined });
  }

  // A bare tag follows the reader's setting, which would put a dark widget in a light article.
  form.attributes.theme = "page";
  return [
    form.list("theme", "Colours", THEMES),
    checkbox("My own colours", hasOwn, setOwn),
    hasOwn && colours.map(([name, [label]]) => form.colour(name, label)),
  ];
}

/** Each widget's label and controls. @type {Record<string, [string, Fields]>} */
export const WIDGETS = {
  contest: ["Contest", contestFields],
  odds: ["Odds table", oddsFields],
  throw: ["One throw", throwFields],
  picker: ["Name picker", pickerFields],
};

/**
 * A widget's controls, and the attributes that they stand for.
 * @param {string} widget
 * @param {SettingsPage} page
 * @param {Game} game
 * @param {Child} gameControls
 * @param {(change: Settings) => void} typed
 */
export function widgetForm(widget, page, game, gameControls, typed) {
  const form = new Form(page, typed);
  const [, fields] = WIDGETS[widget];
  const controls = [fields(form, game, gameControls), colourFields(form)];
  return { controls, attributes: form.attributes };
}
