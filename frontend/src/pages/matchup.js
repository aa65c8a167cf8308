// Strategies against each other: each athlete's exact chance to win.

import { get } from "../client.js";
import { fill, h } from "../dom.js";
import { percent } from "../format.js";
import { tint } from "../views/chart.js";
import { dropdown } from "../views/controls.js";
import { fieldSizes, fixedStrategies, legalChoices } from "../views/game-options.js";
import { byId } from "./common/page.js";
import { SettingsPage } from "./common/settings-page.js";

/** @import { Chance, Game, Matchup, Strategy } from "../types.js" */

/** @type {(game: Game, athletes: number) => [Strategy, string][]} */
function strategiesFor(game, athletes) {
  const fixed = fixedStrategies(game);
  const perfect = fixed.length > 1 && athletes === 2 && game.cut_after === null;
  return perfect ? [...fixed, ["perfect", "Perfect play"]] : fixed;
}

/** @type {(name: string, detail: string, chance: number, style?: object) => Node} */
const bar = (name, detail, chance, style) =>
  h(
    "li",
    { style: { ...style, "--share": chance } },
    h("span", {}, h("b", {}, name), " ", h("small", {}, detail)),
    " ",
    h("strong", {}, percent(chance)),
  );

/** @type {(title: string, meaning: string, chances: Chance[], habits: string[], last?: Node) => Node} */
function resultView(title, meaning, chances, habits, last) {
  const bars = chances.map(({ value }, at) =>
    bar(`Athlete ${at + 1}`, habits[at], value, tint(at)),
  );
  const exact = chances.map(({ value, fraction }, at) => [
    h("dt", {}, `Athlete ${at + 1}: ${percent(value, 4)}`),
    h("dd", {}, fraction ?? "Computed in floating point, so there is no fraction."),
  ]);
  return h(
    "section",
    { class: "card" },
    h("h2", {}, title),
    h("p", { class: "muted" }, meaning),
    h("ul", { class: "shares" }, bars, last),
    h("details", {}, h("summary", {}, "The exact figures"), h("dl", { class: "exact" }, exact)),
  );
}

/** @type {(matchup: Matchup, habits: string[]) => void} */
function showResult({ athletes, assumes }, habits) {
  const longer = athletes.flatMap(({ longer_best }) => longer_best ?? []);
  const level = longer.reduce((rest, { value }) => rest - value, 1);
  fill(
    byId("result"),
    resultView(
      "Chance to win",
      "The whole contest, tie-breaks and throw-offs included.",
      athletes.map(({ win }) => win),
      habits,
    ),
    longer.length > 0 &&
      resultView(
        "Longer best throw",
        "A strictly longer best throw, before any tie-break.",
        longer,
        habits,
        bar("Neither", "Level best throws", level),
      ),
  );
  fill(byId("assumes"), assumes.text);
  const wins = athletes.map(({ win }, at) => `athlete ${at + 1}, ${percent(win.value)}`);
  fill(byId("said"), `Chance to win: ${wins.join("; ")}.`);
}

const page = new SettingsPage(async (game, controls, signal) => {
  const usual = `${game.default_choice[game.choice_field]}`;
  const rival = `${legalChoices(game).findLast(([value]) => `${value}` !== usual)?.[0] ?? usual}`;
  const asked = page.settings.strategies?.split(",") ?? [usual, rival];
  const size = Math.min(Math.max(asked.length, game.athletes.min), game.athletes.max);
  const offered = strategiesFor(game, size);
  /** @param {string} strategy */
  const habit = (strategy) => offered.find(([value]) => `${value}` === strategy)?.[1];
  // A strategy that this game or field does not offer gives way to the usual choice.
  const strategies = Array.from({ length: size }, (_, at) =>
    habit(asked[at]) ? asked[at] : usual,
  );
  if (page.settings.strategies) page.settings.strategies = strategies.join(",");

  /** @param {number} count */
  const resize = (count) =>
    page.change({
      strategies: Array.from({ length: count }, (_, at) => strategies[at] ?? usual).join(","),
    });
  /** @type {(strategy: string, at: number) => Node} */
  const picker = (strategy, at) =>
    dropdown(`Athlete ${at + 1}`, offered, strategy, (value) => {
      strategies[at] = `${value}`;
      page.change({ strategies: strategies.join(",") });
    });
  fill(
    byId("settings"),
    controls,
    dropdown("Athletes", fieldSizes(game), size, resize),
    offered.length > 1
      ? strategies.map(picker)
      : h(
          "small",
          {},
          "There is nothing to choose in this game. Add a variation that brings a choice.",
        ),
  );

  byId("result").ariaBusy = "true";
  const query = { strategies, variations: page.settings.variations };
  const matchup = await get(`odds/${game.id}/matchup`, { query, signal });
  showResult(
    matchup,
    strategies.map((strategy) => `${habit(strategy)}`),
  );
  byId("result").ariaBusy = "false";
});
page.followQuery();
