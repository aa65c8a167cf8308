import { h } from "../../dom.js";
import { badge, colour, result } from "./words.js";

/** @import { Contest, Standing } from "../../types.js" */

/** In throwing order during play, and by place at the finish. @param {Contest} contest */
export function scoreSheet(contest) {
  const { athletes, throws, next, cut } = contest;
  const rounds = Array.from({ length: contest.rounds }, (_, index) => index + 1);
  /** @param {Standing} standing */
  const turn = ({ athlete }) => (cut ? cut.through.indexOf(athlete) + 1 || Infinity : athlete);
  const standings = next
    ? contest.standings.toSorted((a, b) => turn(a) - turn(b))
    : contest.standings;

  /** @param {Standing} standing */
  function row({ athlete, place, best, marks }) {
    const own = throws.filter((thrown) => thrown.athlete === athlete);
    const throwOff = own
      .filter(({ round }) => !round)
      .map(result)
      .join(", ");
    const { name, entry, retired, computer } = athletes[athlete];
    const out = cut?.through.includes(athlete) === false;
    const due = next?.athlete === athlete;
    const notes = [
      computer && "Computer",
      retired && "Retired",
      out && "Out at the cut",
      throwOff && `Throw-off: ${throwOff}`,
    ];
    const ranked = marks.length > 0 || !next;
    return h(
      "tr",
      { class: due ? "due" : (out || retired) && "out", style: colour(entry) },
      h("td", {}, h("span", { class: "place", "data-place": best && place }, ranked ? place : "–")),
      h(
        "th",
        { scope: "row" },
        h("p", { class: "who" }, badge({ name, entry }), h("bdi", { title: name }, name)),
        h("small", {}, notes.filter(Boolean).join(" · ")),
      ),
      rounds.map((round) => {
        const thrown = own.find((each) => each.round === round);
        if (thrown?.foul)
          return h(
            "td",
            { class: "foul" },
            h("span", { role: "img", "aria-label": thrown.working }, "X"),
          );
        return h("td", { class: thrown?.distance === best && "top" }, thrown?.distance);
      }),
      h("td", { class: "best" }, best ?? "–"),
    );
  }

  const titles = [h("span", { class: "sr-only" }, "Place"), "Athlete", ...rounds, "Best"];
  return h(
    "table",
    { class: "sheet", "data-rounds": rounds.length },
    h("caption", {}, "Score sheet"),
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        titles.map((title) => h("th", { scope: "col" }, title)),
      ),
    ),
    h("tbody", {}, standings.map(row)),
  );
}
