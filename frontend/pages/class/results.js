// What a group sees once its series is over.

import { get } from "../../client.js";
import { h } from "../../dom.js";
import { metres } from "../../format.js";
import { liveBoard } from "./board.js";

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
  /** @type {(tag: "th" | "td", cells: (string | number)[]) => Node} */
  const row = (tag, [first, ...rest]) =>
    h(
      "tr",
      {},
      h("th", {}, first),
      rest.map((cell) => h(tag, {}, cell)),
    );
  return h(
    "section",
    { class: "card results" },
    h("h2", {}, "Your group's series"),
    h(
      "table",
      {},
      h("thead", {}, row("th", ["Athlete", "Wins", "Longest"])),
      h(
        "tbody",
        {},
        rows.map(({ name, wins, longest }) =>
          row("td", [name, wins, longest ? metres(longest) : "No mark"]),
        ),
      ),
    ),
  );
}
