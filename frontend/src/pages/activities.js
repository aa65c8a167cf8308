// The address holds the activity and the game: activities.html?game=discus#list-the-ways.

import { Problem, get, getGame } from "../client.js";
import { button, fill } from "../dom.js";
import { rulesPicker } from "../views/rules-picker.js";
import { listTheWays } from "./activities/list-the-ways.js";
import { mentalMaths } from "./activities/mental-maths.js";
import { riskAndReward } from "./activities/risk-and-reward.js";
import { byId, errorNotice } from "./common/page.js";

/** @import { Game } from "../types.js" */
/** @import { Activity } from "./activities/lesson.js" */

/** @type {Record<string, Activity>} */
const ACTIVITIES = {
  "#mental-maths": mentalMaths,
  "#list-the-ways": listTheWays,
  "#risk-and-reward": riskAndReward,
};
/** These belong to the rounds of a contest, and an activity has none. */
const NOT_OFFERED = ["six-rounds", "wind"];

/** @type {Game[] | undefined} */
let games;
let running = new AbortController();

/** What the address asks for, less anything that is not on offer. @param {Game[]} offered */
function pickedIn(offered) {
  const query = new URLSearchParams(location.search.toLowerCase());
  const game = offered.find(({ id }) => id === query.get("game")) ?? offered[0];
  const asked = query.getAll("variations").join().split(",");
  const known = game.variations.map(({ id }) => id).filter((id) => !NOT_OFFERED.includes(id));
  return { game: game.id, variations: known.filter((id) => asked.includes(id)) };
}

/** @param {{game: string, variations: string[]}} picked */
function pick({ game, variations }) {
  const query = `?game=${game}${variations.length ? `&variations=${variations}` : ""}`;
  history.replaceState(null, "", query + location.hash);
  start({ keepPicker: true });
}

/** @type {(error: unknown, retry: () => unknown) => void} */
function showTrouble(error, retry) {
  if (!(error instanceof Problem)) throw error;
  const again = button("Try again", () => {
    fill(byId("alert"));
    retry();
  });
  fill(byId("alert"), errorNotice(error.message, again));
}

async function start({ keepPicker = false } = {}) {
  running.abort();
  const { signal } = (running = new AbortController());
  const hash = location.hash in ACTIVITIES ? location.hash : Object.keys(ACTIVITIES)[0];
  for (const tab of document.querySelectorAll(".tabs a")) {
    tab.ariaCurrent = tab.getAttribute("href") === hash ? "page" : null;
    if (tab.ariaCurrent) document.title = `${tab.textContent} · Dicefield`;
  }

  /** @param {() => Promise<unknown>} work */
  async function attempt(work) {
    try {
      await work();
      if (!signal.aborted) fill(byId("alert"));
    } catch (error) {
      if (!signal.aborted) showTrouble(error, () => attempt(work));
    }
  }

  await attempt(async () => {
    games ??= /** @type {Game[]} */ ((await get("games", { signal })).games);
    const picked = pickedIn(games);
    const without = NOT_OFFERED;
    if (!keepPicker) fill(byId("rules"), rulesPicker(games, picked, pick, { without }));
    const { variations } = picked;
    const game = await getGame(picked.game, variations, signal);
    const view = await ACTIVITIES[hash]({ game, variations, signal, attempt });
    if (!signal.aborted) fill(byId("activity"), view);
  });
}

addEventListener("hashchange", () => start());
start();
