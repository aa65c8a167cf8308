// Buttons for the games, with each one's variations folded away beneath.

import { button, fill, h } from "../dom.js";

/** @import { Game } from "../types.js" */
/** @typedef {{game: string, variations: string[]}} Picked An empty `game` is none. */

/**
 * @param {Game[]} games
 * @param {Picked} picked At first.
 * @param {(picked: Picked) => unknown} changed
 * @param {{none?: string, without?: string[]}} [options] A label for no game, and variations to hide.
 */
export function rulesPicker(games, picked, changed, { none, without = [] } = {}) {
  const buttons = h("div", { class: "row", role: "group", "aria-label": "Game" });
  const boxes = h("div", { class: "stack" });
  const more = h("details", {}, h("summary", {}, "Variations"), boxes);
  more.open = picked.variations.length > 0;

  /** @param {Picked} next */
  function pick(next) {
    picked = next;
    draw();
    changed(picked);
  }

  /** @param {{id: string, name: string}} game */
  const gameButton = ({ id, name }) =>
    button(name, () => id !== picked.game && pick({ game: id, variations: [] }), {
      "aria-pressed": `${id === picked.game}`,
      "data-key": name,
    });

  /** @param {Game["variations"][0]} variation */
  function variationBox({ id, name, description }) {
    const checked = picked.variations.includes(id);
    const others = picked.variations.filter((each) => each !== id);
    const onchange = () => pick({ ...picked, variations: checked ? others : [...others, id] });
    return h(
      "label",
      { class: "row", style: { "flex-wrap": "nowrap" } },
      h("input", { type: "checkbox", checked, onchange, "data-key": id }),
      h("span", {}, name, " ", h("small", {}, description)),
    );
  }

  function draw() {
    const variations = games.find(({ id }) => id === picked.game)?.variations ?? [];
    fill(buttons, none && gameButton({ id: "", name: none }), games.map(gameButton));
    fill(boxes, variations.filter(({ id }) => !without.includes(id)).map(variationBox));
    more.hidden = !boxes.hasChildNodes();
  }

  draw();
  return [buttons, more];
}
