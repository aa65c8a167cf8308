// The controls that choose a game and its variations.

import { fill, h } from "../dom.js";
import { checkbox, toggles } from "./controls.js";

/** @import { Game } from "../types.js" */
/** @typedef {{game: string, variations: string[]}} Picked An empty `game` is none. */

/** @type {(games: {id: string, name: string}[], chosen: string, changed: (id: string) => unknown) => HTMLElement[]} */
export const gameButtons = (games, chosen, changed) =>
  toggles(
    games.map(({ id, name }) => [id, name]),
    chosen,
    changed,
  );

/** @type {(offered: Game["variations"], ticked: string[], changed: (ticked: string[]) => unknown) => HTMLElement[]} */
export function variationBoxes(offered, ticked, changed) {
  // Shared by the boxes, so that a second tick before any redraw keeps the first.
  const active = new Set(ticked);
  return offered.map(({ id, name, description }) => {
    /** @param {boolean} on */
    function tick(on) {
      active[on ? "add" : "delete"](id);
      changed([...active]);
    }
    return checkbox(name, active.has(id), tick, description);
  });
}

/**
 * Buttons for the games, with each one's variations folded away beneath.
 * @param {Game[]} games
 * @param {Picked} picked At first.
 * @param {(picked: Picked) => unknown} changed
 * @param {{none?: string, without?: string[]}} [options] A label for no game, and variations to hide.
 */
export function rulesPicker(games, picked, changed, { none, without = [] } = {}) {
  const listed = none ? [{ id: "", name: none }, ...games] : games;
  const buttons = h("div", { class: "row", role: "group", "aria-label": "Game" });
  const boxes = h("div");
  const open = picked.variations.length > 0;
  const more = h("details", { open }, h("summary", {}, "Variations"), boxes);

  /** @param {string} game */
  function pickGame(game) {
    draw({ game, variations: [] });
    changed({ game, variations: [] });
  }

  /** @param {Picked} picked */
  function draw({ game, variations }) {
    const all = games.find(({ id }) => id === game)?.variations ?? [];
    const offered = all.filter(({ id }) => !without.includes(id));
    fill(buttons, gameButtons(listed, game, pickGame));
    fill(
      boxes,
      variationBoxes(offered, variations, (variations) => changed({ game, variations })),
    );
    more.hidden = !offered.length;
  }

  draw(picked);
  return [buttons, more];
}
