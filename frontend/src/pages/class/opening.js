// The form that opens a class.

import { get, getGame, post } from "../../client.js";
import { button, fill, h } from "../../dom.js";
import { legalChoices } from "../../views/game-options.js";
import { rulesPicker } from "../../views/rules-picker.js";
import { attempt, form, room } from "../common/room.js";
import { settingsFields } from "./settings.js";

/** @import { Pass, Settings } from "../../class-types.js" */

/** @type {(earlier: Pass[], enter: (pass: Pass) => unknown) => Promise<void>} */
export async function showOpening(earlier, enter) {
  const { games } = await get("games");
  const fields = h("div");
  let picked = { game: games[0].id, variations: /** @type {string[]} */ ([]) };
  /** @type {Settings} */
  const settings = { dice: "server", group_size: 4, series: 5, assign: [] };

  async function drawFields() {
    const asked = picked;
    const game = await getGame(asked.game, asked.variations);
    if (asked !== picked) return;
    const legal = new Map(legalChoices(game));
    if (!settings.assign.every((choice) => legal.has(choice))) settings.assign = [];
    fill(
      fields,
      settingsFields(game, settings, (change) => Object.assign(settings, change)),
    );
  }

  async function open() {
    const { id, token } = await post("classes", { ...picked, ...settings });
    enter({ id, token });
  }

  await drawFields();
  const picker = rulesPicker(games, picked, (now) => {
    picked = now;
    attempt(drawFields);
  });
  fill(
    room,
    h("h1", {}, "Run a class"),
    h(
      "p",
      { class: "lead" },
      "Pupils join with a code and a first name, and play in small groups. ",
      "Every throw goes up on a live board, beside the exact odds. Nobody needs an account. ",
      h("a", { href: "join.html" }, "Have a code? Join a class."),
    ),
    h(
      "div",
      { class: "card" },
      form(
        open,
        h("div", {}, picker),
        fields,
        h("div", {}, h("button", { class: "primary big" }, "Open the class")),
      ),
    ),
    earlier.length > 0 &&
      h(
        "section",
        { class: "card" },
        h("h2", {}, "Your classes"),
        h(
          "div",
          { class: "row" },
          earlier.map((pass) => button(pass.label ?? "Class", () => enter(pass))),
        ),
      ),
  );
}
