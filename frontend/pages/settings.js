// The controls that choose a game, for the pages that show something about one.

import { get } from "../client.js";
import { button, fill, h } from "../dom.js";

/** @import { Attributes, Child, Game } from "../types.js" */
/** @typedef {Record<string, string | undefined>} Settings A tag's attributes, or a page's query. */

/** The element with this id, which the page's HTML has. @param {string} id */
export const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {Game} game */
export const legalChoices = ({ choices, choice_field }) =>
  choices.flatMap(({ choice, label, legal }) =>
    legal ? [[`${choice[choice_field]}`, label]] : [],
  );

/** @param {Game} game */
export const fieldSizes = ({ athletes: { min, max } }) =>
  Array.from({ length: max - min + 1 }, (_, more) => [`${min + more}`, `${min + more}`]);

/** @param {Settings} settings */
export const given = (settings) =>
  /** @type {[string, string][]} */ (
    Object.entries(settings).filter(([, value]) => value !== undefined)
  );

/**
 * A labelled list. Each option is a value and its text.
 * @type {(label: string, options: string[][], chosen: string | undefined, changed: (value: string) => unknown) => HTMLElement}
 */
export function dropdown(label, options, chosen, changed) {
  const select = h(
    "select",
    { "data-key": label, "aria-label": label, onchange: () => changed(select.value) },
    options.map(([value, text]) => h("option", { value, selected: value === chosen }, text)),
  );
  return h("label", { class: "field" }, label, select);
}

/** @type {(label: string, checked: boolean, changed: (on: boolean) => unknown, more?: Attributes) => HTMLElement} */
export function tick(label, checked, changed, more) {
  const input = h("input", { type: "checkbox", checked, "data-key": label });
  input.onchange = () => void changed(input.checked);
  return h("label", { class: "tick", ...more }, input, label);
}

/** A page whose settings include `game` and `variations`. It draws itself after each change. */
export class SettingsPage {
  /** @type {Settings} */
  settings = {};
  #run = new AbortController();

  /**
   * @param {(game: Game, controls: Child, signal: AbortSignal) => unknown} draw
   *   Gets the game as played with the settings, and the controls that choose it.
   */
  constructor(draw) {
    this.draw = draw;
  }

  /** Starts from the page's query, and keeps it up to date so that a view can be shared. */
  followQuery() {
    this.inQuery = true;
    return this.change(Object.fromEntries(new URLSearchParams(location.search)));
  }

  /** @param {Settings} change */
  async change(change) {
    const settings = Object.assign(this.settings, change);
    this.#run.abort();
    const { signal } = (this.#run = new AbortController());
    try {
      const path = `games/${encodeURIComponent(settings.game || "hammer")}`;
      const [{ games }, game] = await Promise.all([
        get("games", { signal }),
        get(path, { query: { variations: settings.variations }, signal }),
      ]);
      fill(part("alert"));
      await this.draw(game, this.#controls(games, game), signal);
      const query = `${new URLSearchParams(given(settings))}`.replaceAll("%2C", ",");
      if (this.inQuery)
        history.replaceState(null, "", `${location.pathname}${query && "?"}${query}`);
    } catch (error) {
      if (!signal.aborted) this.#showError(/** @type {Error} */ (error));
    }
  }

  /** @param {Error & {passing?: boolean}} error */
  #showError({ message, passing }) {
    const wayOn = passing
      ? button("Try again", () => this.change({}))
      : h("a", { class: "button", href: location.pathname }, "Start afresh");
    fill(part("alert"), h("p", { class: "notice error" }, h("span", {}, message), wayOn));
  }

  /** @type {(games: Game[], game: Game) => Child} */
  #controls(games, game) {
    const tabs = games.map(({ id, name }) =>
      button(name, () => id === game.id || this.change({ game: id, variations: undefined }), {
        "aria-pressed": `${id === game.id}`,
        "data-key": id,
      }),
    );
    // Shared by the boxes, so that a second tick before the redraw keeps the first.
    const active = new Set(game.variations.flatMap(({ id, active }) => (active ? id : [])));
    const ticks = game.variations.map(({ id, name, description }) => {
      const changed = (/** @type {boolean} */ on) => {
        active[on ? "add" : "delete"](id);
        this.change({ game: game.id, variations: [...active].join(",") || undefined });
      };
      return tick(name, active.has(id), changed, { title: description });
    });
    return [
      h("fieldset", {}, h("legend", {}, "Game"), h("div", { class: "switch" }, tabs)),
      h("fieldset", { class: "variations" }, h("legend", {}, "Variations"), ticks),
    ];
  }
}
