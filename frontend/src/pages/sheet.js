// A blank score sheet, with the chosen game's rules in brief at its foot.

import { button, fill, h, tableHead } from "../dom.js";
import { legalChoices } from "../views/game-options.js";
import { byId } from "./common/page.js";
import { SettingsPage } from "./common/settings-page.js";
import { capitalised, either } from "./common/words.js";

/** @import { Game } from "../types.js" */

/** @param {Game} game */
function grid(game) {
  const rounds = Array.from({ length: game.rounds }, (_, at) => at + 1);
  const headings = [
    "Athlete",
    ...rounds.map((round) => `Round ${round}`),
    "Best",
    "2nd best",
    "Place",
  ];
  const boxes = () =>
    headings
      .slice(1)
      .map((_, at) => h("td", { class: [game.cut_after, game.rounds].includes(at) && "ruled" }));
  const rows = Array.from({ length: game.athletes.max }, (_, at) =>
    h("tr", {}, h("th", { scope: "row" }, at + 1), boxes()),
  );
  const windy = game.variations.some(({ id, active }) => id === "wind" && active);
  return h(
    "table",
    {},
    tableHead(headings),
    h(
      "tbody",
      {},
      rows,
      windy &&
        h("tr", { class: "coin" }, h("th", { scope: "row" }, "Wind: heads or tails"), boxes()),
    ),
  );
}

/** @param {Game} game */
function reminders(game) {
  const choices = legalChoices(game).map(([, label]) => label.toLowerCase());
  const lines = [
    ...(choices.length > 1 ? [["Call first", `${either(choices)}.`]] : []),
    ["Metres", `${game.formula}.`],
    ["Write X for a foul", `${game.fouls.map(({ reason }) => reason).join("; ")}.`],
    ...game.variations.flatMap(({ name, description, active }) =>
      active ? [[name, description]] : [],
    ),
    ["Places", "by best mark, then by second best."],
    ["Level for first", game.throw_off.description],
  ];
  return h(
    "dl",
    {},
    lines.map(([term, text]) => [h("dt", {}, term), h("dd", {}, capitalised(text))]),
  );
}

/** @param {string} label */
const blank = (label) => h("span", { class: "blank" }, label);

new SettingsPage((game, controls) => {
  fill(
    byId("settings"),
    controls,
    button("Print", () => print(), { class: "primary", "data-key": "print" }),
  );
  fill(
    byId("paper"),
    h("h2", {}, `${game.name} score sheet`),
    h("p", { class: "blanks" }, blank("Contest"), blank("Date")),
    h(
      "div",
      { class: "scroll", tabindex: 0, role: "region", "aria-label": "The boxes" },
      grid(game),
    ),
    h("p", { class: "blanks" }, blank("Throw-off"), blank("Winner")),
    reminders(game),
  );
}).followQuery();
