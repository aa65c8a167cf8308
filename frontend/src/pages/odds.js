// All five tables of one game, under one set of controls.

import { fill } from "../dom.js";
import "../embed.js";
import { dropdown } from "../views/controls.js";
import { fieldSizes, legalChoices } from "../views/game-options.js";
import { byId } from "./common/page.js";
import { SettingsPage } from "./common/settings-page.js";

const page = new SettingsPage((game, controls) => {
  const { settings } = page;
  const choices = legalChoices(game);
  if (!choices.some(([value]) => `${value}` === settings.choice)) settings.choice = undefined;
  const athletes = settings.athletes ?? `${game.athletes.max}`;
  fill(
    byId("settings"),
    controls,
    choices.length > 1 &&
      dropdown("Choice", [["", "Side by side"], ...choices], settings.choice, (choice) =>
        page.change({ choice: `${choice}` || undefined }),
      ),
    dropdown("Athletes", fieldSizes(game), athletes, (size) =>
      page.change({ athletes: `${size}` }),
    ),
  );

  for (const tag of document.querySelectorAll("dice-odds")) {
    const table = tag.getAttribute("table");
    const wanted = {
      game: game.id,
      variations: settings.variations,
      athletes: table === "winning" ? athletes : undefined,
      compare: settings.choice ? undefined : "",
      turns: undefined,
      spin: undefined,
      [game.choice_field]: settings.choice,
    };
    for (const [name, value] of Object.entries(wanted)) {
      if (value === undefined) tag.removeAttribute(name);
      else if (tag.getAttribute(name) !== value) tag.setAttribute(name, value);
    }
  }
  byId("tables").hidden = false;
});
page.followQuery();
