// All five tables of one game, under one set of controls.

import { fill } from "../dom.js";
import "../embed.js";
import { dropdown } from "../views/controls.js";
import { fieldSizes, legalChoices } from "../views/game-options.js";
import { byId, widgetTag } from "./common/page.js";
import { SettingsPage, setAttributes, withQuery } from "./common/settings-page.js";

/** @import { Game } from "../api.js" */
/** @import { Child } from "../dom.js" */

const TABLES = ["throw", "best", "winning", "spin", "release"];

const page = new SettingsPage(draw);

/** A tag for each table. What the reader picks inside one is a setting too, such as `best-band`. */
const tags = TABLES.map((table) => {
  const tag = widgetTag("dice-odds", { table });
  const noteChoices = () =>
    page.note({
      [`${table}-mode`]: tag.getAttribute("mode") ?? undefined,
      [`${table}-band`]: tag.getAttribute("band") ?? undefined,
    });
  new MutationObserver(noteChoices).observe(tag, { attributeFilter: ["mode", "band"] });
  return tag;
});

/**
 * @param {Game} game
 * @param {Child} gameControls
 */
function draw(game, gameControls) {
  const { settings } = page;
  const choices = legalChoices(game);
  // A choice that these rules lack stays in the settings, for when its variation is back.
  const choice = choices.some(([value]) => `${value}` === settings.choice) && settings.choice;
  const athletes = settings.athletes ?? `${game.athletes.max}`;

  fill(
    byId("settings"),
    gameControls,
    choices.length > 1 &&
      dropdown("Choice", [["", "Side by side"], ...choices], choice, (value) =>
        page.change({ choice: `${value}` || undefined }),
      ),
    dropdown("Athletes", fieldSizes(game), athletes, (size) =>
      page.change({ athletes: `${size}` }),
    ),
  );

  const rules = { game: game.id, variations: settings.variations };
  byId("to-matchup").setAttribute("href", withQuery("matchup.html", rules));

  TABLES.forEach((table, at) =>
    setAttributes(tags[at], {
      ...rules,
      ...(choice && game.choice_field ? { [game.choice_field]: choice } : { compare: "" }),
      table,
      athletes: table === "winning" ? athletes : undefined,
      mode: settings[`${table}-mode`],
      band: settings[`${table}-band`],
    }),
  );
  if (!tags[0].isConnected) fill(byId("tables"), tags);
}

page.followQuery();
