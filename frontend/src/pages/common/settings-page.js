// The pages that show something about one game, beside the controls that choose it.

import { get, getGame } from "../../client.js";
import { button, fill, h } from "../../dom.js";
import { gameButtons, variationBoxes } from "../../views/rules-picker.js";
import { byId, errorNotice } from "./page.js";

/** @import { Child, Game } from "../../types.js" */
/** @typedef {Record<string, string | undefined>} Settings A tag's attributes, or a page's query. */

/** @param {Settings} settings */
export const given = (settings) =>
  /** @type {[string, string][]} */ (
    Object.entries(settings).filter(([, value]) => value !== undefined)
  );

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
      const [{ games }, game] = await Promise.all([
        get("games", { signal }),
        getGame(settings.game || "hammer", settings.variations, signal),
      ]);
      fill(byId("alert"));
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
    fill(byId("alert"), errorNotice(message, wayOn));
  }

  /** @type {(games: Game[], game: Game) => Child} */
  #controls(games, game) {
    const tabs = gameButtons(games, game.id, (game) =>
      this.change({ game, variations: undefined }),
    );
    const active = game.variations.flatMap(({ id, active }) => (active ? id : []));
    const ticks = variationBoxes(game.variations, active, (ticked) =>
      this.change({ game: game.id, variations: ticked.join(",") || undefined }),
    );
    return [
      h("fieldset", {}, h("legend", {}, "Game"), h("div", { class: "switch" }, tabs)),
      h("fieldset", { class: "variations" }, h("legend", {}, "Variations"), ticks),
    ];
  }
}
