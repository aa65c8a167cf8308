// Every way that the dice can land, to filter and count.

import { get } from "../../client.js";
import { fill, h } from "../../dom.js";
import { legalOptions, switcher } from "./lesson.js";
import { waysCounter } from "./ways-counter.js";

/** @import { Game } from "../../api.js" */
/** @import { Activity } from "./lesson.js" */
/** @import { Roll } from "./ways-grid.js" */

/** With more rolls than this, the release die starts out held on one face. */
const COMFORTABLE_ROLLS = 216;
/** With more than this, it stays held. */
const MOST_ROLLS = 1296;

/** @type {Activity} */
export async function listTheWays({ game, variations, signal, attempt }) {
  const options = legalOptions(game);
  const body = h("div", { class: "stack" });
  let wanted = options[0];

  async function load() {
    const option = wanted;
    const query = { variations, ...option.choice };
    const { dice, outcomes } = await get(`games/${game.id}/outcomes`, { query, signal });
    if (option === wanted) explore(body, game, rollsOf(outcomes, dice, game.dice.sides));
  }

  await load();
  const picker = switcher("Throw", options, (option) => {
    wanted = option;
    attempt(load);
  });
  const heading = h("div", { class: "row spread" }, h("h2", {}, "How many ways?"), picker);
  return h("section", { class: "card stack" }, heading, body);
}

/**
 * Gives each outcome its faces.
 * @param {Roll["outcome"][]} outcomes In counting order, with the release die last.
 * @param {number} count How many dice there are beside the release die.
 * @param {number} sides
 * @returns {Roll[]}
 */
function rollsOf(outcomes, count, sides) {
  return outcomes.map((outcome, index) => {
    const digits = index.toString(sides).padStart(count + 1, "0");
    const faces = [...digits].map((digit) => Number(digit) + 1);
    return { dice: faces.slice(0, -1), release: faces[count], outcome };
  });
}

/**
 * Shows the rolls in `place`. Where they are many, it shows those of one face of the release die.
 * @param {HTMLElement} place
 * @param {Game} game
 * @param {Roll[]} rolls
 */
function explore(place, game, rolls) {
  if (rolls.length <= COMFORTABLE_ROLLS) return fill(place, waysCounter(game, rolls, true));

  const { sides, release_label } = game.dice;
  const faces = Array.from({ length: sides }, (_, index) => sides - index);
  const select = h(
    "select",
    { "data-key": "release" },
    faces.map((face) => h("option", { value: face }, `stays on ${face}`)),
    rolls.length <= MOST_ROLLS && h("option", { value: "" }, "shows every face"),
  );
  const hold = h("label", { class: "row" }, release_label, select);

  function draw() {
    const held = Number(select.value);
    const shown = held ? rolls.filter(({ release }) => release === held) : rolls;
    fill(place, waysCounter(game, shown, !held, hold));
  }

  select.onchange = () => {
    draw();
    select.focus();
  };
  draw();
}
