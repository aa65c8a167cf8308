// The set-up, which edits a draft in place. It is no <form>, as those never submit in a sandbox.

import { Problem, get, getGame, post } from "../../client.js";
import { button, fill, h } from "../../dom.js";
import { badge } from "./athlete.js";
import { computerFor, legalComputers, standIn, usualComputer } from "./draft.js";
import { Field } from "./field.js";

/** @import { CreatedContest, Game } from "../../api.js" */
/** @import ContestWidget from "../contest.js" */
/** @import { Draft, DraftAthlete } from "./draft.js" */

export class Setup {
  /** The games to choose from; none if the page has chosen. @type {Game[]} */
  #games = [];
  /** The chosen game, under the chosen variations. It is read before the first drawing. */
  #game = /** @type {Game} */ ({});
  #options = h("details", { ontoggle: () => this.draw() });
  #isStarting = false;

  /**
   * @param {ContestWidget} widget
   * @param {Draft} draft
   * @param {AbortSignal} signal
   */
  constructor(widget, draft, signal) {
    this.widget = widget;
    this.draft = draft;
    this.signal = signal;
  }

  /** Reads the catalogue, and puts the set-up in the widget. */
  async show() {
    const { widget, draft, signal } = this;
    const offersGames = !widget.text("game");
    const needsList = offersGames || !draft.variations.length;
    /** @type {Game[]} */
    const games = needsList ? (await get("games", { signal })).games : [];
    if (offersGames) this.#games = games;

    draft.game ??= games[0].id;
    const plain = !draft.variations.length && games.find(({ id }) => id === draft.game);
    this.#game = plain || (await getGame(draft.game, draft.variations, signal));

    // The service knows the true spelling of the game and of each variation.
    draft.game = this.#game.id;
    draft.variations = this.#game.variations.filter(({ active }) => active).map(({ id }) => id);
    while (draft.athletes.length < this.#game.athletes.min) draft.athletes.push({ name: "" });
    const hadFocus = widget.root.activeElement;
    this.draw();
    if (hadFocus) this.#focusName(0);
  }

  draw = () => {
    if (this.signal.aborted) return;
    const game = this.#game;
    const picture = h(
      "div",
      { class: "stage", part: "stage" },
      h(
        "div",
        { class: "stadium" },
        new Field(game).node,
        h("div", { class: "overlay" }, h("h2", { class: "chip" }, game.name)),
      ),
      h("p", { class: "formula" }, `Metres = ${game.formula}.`),
    );
    const focused = this.widget.root.activeElement?.getAttribute("data-key");
    const form = h(
      "div",
      { class: "stack" },
      this.#games.length > 0 && h("div", { class: "tabs" }, this.#gameTabs()),
      this.draft.athletes.map((athlete, entry) => this.#athleteRow(athlete, entry)),
      this.draft.athletes.length < game.athletes.max && this.#addButtons(),
      this.#drawOptions(),
      this.#startButtons(),
    );
    fill(this.widget.main, h("div", { class: "arena" }, picture, form));
    this.#focus(focused);
  };

  /** Changes the draft, and reads the rules that it now has. @param {Partial<Draft>} change */
  async change(change) {
    const { widget, draft, signal } = this;
    const { game = this.#game.id, variations } = Object.assign(draft, change);
    try {
      const answer = await getGame(game, variations, signal);
      // A later change has overtaken this one.
      if (variations !== draft.variations) return;
      this.#game = answer;
      widget.clearError();
      this.draw();
    } catch (error) {
      widget.showError(error, () => this.change({}));
    }
  }

  #gameTabs() {
    return this.#games.map(({ id, name }) => {
      const isChosen = id === this.#game.id;
      const pick = () => this.change({ game: id, variations: [] });
      return button(name, () => (isChosen && id === this.draft.game) || pick(), {
        "aria-pressed": `${isChosen}`,
        "data-key": `game-${id}`,
      });
    });
  }

  /**
   * @param {DraftAthlete} athlete
   * @param {number} entry
   */
  #athleteRow(athlete, entry) {
    const { athletes } = this.draft;
    const { min } = this.#game.athletes;
    const input = h("input", {
      value: athlete.name,
      placeholder: standIn(athlete, entry),
      "aria-label": `Name of athlete ${entry + 1}`,
      "data-key": `name-${entry}`,
    });
    input.oninput = () => (athlete.name = input.value);
    input.onkeydown = ({ key, isComposing }) => {
      if (key !== "Enter" || isComposing) return;
      if (athletes[entry + 1]) this.#focusName(entry + 1);
      else this.#start(athletes);
    };
    const remove = () => {
      athletes.splice(entry, 1);
      if (athletes.length < min) athletes.push({ name: "" });
      this.draw();
      this.#focusName(Math.max(entry - 1, 0));
    };
    return h(
      "div",
      { class: "entry" },
      badge({ name: `${entry + 1}`, entry }),
      input,
      (athletes.length > min || athlete.computer) &&
        button("×", remove, { "aria-label": `Remove athlete ${entry + 1}` }),
      athlete.computer && this.#optionsPart()?.computerPicker(this, this.#game, entry),
    );
  }

  #addButtons() {
    const { athletes } = this.draft;
    /** @param {DraftAthlete} athlete */
    const add = (athlete) => {
      athletes.push(athlete);
      this.draw();
      this.#focusName(athletes.length - 1);
    };
    const addComputer = () => {
      // It takes the place of a second player who was never named, so that one can play alone.
      if (athletes.length === 2 && !athletes[1].name && !athletes[1].computer) athletes.pop();
      const { computer, label } = usualComputer(this.#game);
      add({ name: "", computer, label });
    };
    return h(
      "div",
      { class: "row tools" },
      button("Add athlete", () => add({ name: "" })),
      button("Add computer", addComputer),
    );
  }

  #drawOptions() {
    const chosen = [
      ...this.#game.variations.filter(({ active }) => active).map(({ name }) => name),
      ...(this.draft.dice === "physical" ? ["Real dice"] : []),
    ];
    const summary = h(
      "summary",
      { "data-key": "options" },
      "Variations and real dice",
      h(
        "small",
        {},
        chosen.map((name) => ` · ${name}`),
      ),
    );
    const list = this.#options.open && this.#optionsPart()?.optionList(this, this.#game);
    fill(this.#options, summary, list);
    return this.#options;
  }

  #optionsPart() {
    return this.widget.parts.get("options", this.draw);
  }

  #startButtons() {
    const { athletes } = this.draft;
    const playAlone = () => {
      const [{ computer }] = legalComputers(this.#game, 2);
      const person = athletes.find(({ name }) => name) ?? athletes[0];
      this.#start([person, { name: "", computer }]);
    };
    const hasComputer = athletes.some(({ computer }) => computer);
    return h(
      "div",
      { class: "turn" },
      h(
        "div",
        { class: "moves" },
        button("Start", () => this.#start(athletes), { class: "primary", "data-key": "start" }),
        !hasComputer && button("Play the computer", playAlone, { "data-key": "alone" }),
      ),
    );
  }

  /** Creates the contest, and takes the host's seat at it. @param {DraftAthlete[]} field */
  async #start(field) {
    if (this.#isStarting) return;
    this.#isStarting = true;
    const { widget, draft, signal } = this;
    // The rules of a game that has just been picked may be late, or have failed to come.
    if (draft.game !== this.#game.id) await this.change({});
    this.#isStarting = draft.game === this.#game.id;
    if (!this.#isStarting) return;
    const athletes = field.map((athlete, entry) => ({
      name: athlete.name.trim() || standIn(athlete, entry),
      computer: athlete.computer && computerFor(this.#game, field, entry).computer,
    }));
    try {
      /** @type {CreatedContest} */
      const { id, tokens } = await post("contests", { ...draft, athletes }, { signal });
      widget.seats.keepDraft(draft);
      widget.open({ id, token: tokens.host, role: "host", entry: null });
    } catch (error) {
      this.#isStarting = false;
      if (!(error instanceof Problem)) return widget.showError(error);
      widget.showError(error.plain);
      // A refused athlete's field is named as "athletes.1" or "athletes.1.name".
      this.#focus(`name-${Object.keys(error.errors)[0]?.split(".")[1]}`);
    }
  }

  /** @param {number} entry */
  #focusName(entry) {
    this.#focus(`name-${entry}`);
  }

  /** @param {string | null | undefined} key */
  #focus(key) {
    const target = key && this.widget.main.querySelector(`[data-key="${key}"]`);
    if (target instanceof HTMLElement) target.focus();
  }
}
