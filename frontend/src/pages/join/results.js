// What a group sees once its series is over.

import { get } from "../../client.js";
import { h, tableHead } from "../../dom.js";
import { metres } from "../../format.js";
import { liveBoard } from "../common/board.js";

/** @import { Contest } from "../../types.js" */

/** Thirty of these cost more than the teacher's one, and none of them is on the projector. */
const BOARD_POLL_MS = 10000;

/** @type {(classId: string, contestIds: string[], signal: AbortSignal) => Promise<Node[]>} */
export async function seriesResults(classId, contestIds, signal) {
  const contests = await Promise.all(contestIds.map((id) => get(`contests/${id}`, { signal })));
  return [resultsView(contests), liveBoard(classId, signal, BOARD_POLL_MS)];
}

/** @param {Contest[]} contests */
function resultsView(contests) {
  const standings = contests.flatMap((contest) => contest.standings);
  const rows = [...new Set(standings.map(({ name }) => name))].map((name) => {
    const own = standings.filter((standing) => standing.name === name);
    const wins = own.filter(({ place }) => place === 1).length;
    return { name, wins, longest: Math.max(...own.map(({ best }) => best ?? 0)) };
  });
  rows.sort((one, other) => other.wins - one.wins || other.longest - one.longest);
  const body = rows.map(({ name, wins, longest }) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, h("bdi", {}, name)),
      h("td", {}, wins),
      h("td", {}, longest ? metres(longest) : "No mark"),
    ),
  );
  return h(
    "section",
    { class: "card results" },
    h("h2", {}, "Your group's series"),
    h("table", {}, tableHead(["Athlete", "Wins", "Longest"]), h("tbody", {}, body)),
  );
}
