// The score sheet.

import { h, tableHead } from "../../dom.js";
import { colour, nameTag } from "./athlete.js";
import { result } from "./words.js";

/** @import { Contest, ContestThrow, Standing } from "../../api.js" */

/** @param {Contest} contest */
export function scoreSheet(contest) {
  const rounds = Array.from({ length: contest.rounds }, (_, index) => index + 1);
  const rows = inSheetOrder(contest).map((standing) => row(contest, standing, rounds));
  return h(
    "table",
    { class: "sheet", "data-rounds": rounds.length },
    h("caption", {}, "Score sheet"),
    tableHead([h("span", { class: "sr-only" }, "Place"), "Athlete", ...rounds, "Best"]),
    h("tbody", {}, rows),
  );
}

/** In throwing order during play, and by place at the finish. @param {Contest} contest */
function inSheetOrder({ standings, next, cut }) {
  if (!next) return standings;
  /** Those who missed the cut come last. @param {Standing} standing */
  const turn = ({ athlete }) =>
    cut ? cut.through.indexOf(athlete) + 1 || standings.length + 1 : athlete;
  return standings.toSorted((a, b) => turn(a) - turn(b));
}

/**
 * @param {Contest} contest
 * @param {Standing} standing
 * @param {number[]} rounds
 */
function row({ athletes, throws, next }, { athlete, place, best, marks, state }, rounds) {
  const { entry, computer } = athletes[athlete];
  const own = throws.filter((thrown) => thrown.athlete === athlete);
  const throwOff = own.filter(({ round }) => !round).map(result);
  const exit = (state === "retired" && "Retired") || (state === "missed-cut" && "Out at the cut");
  const notes = [
    computer && "Computer",
    exit,
    throwOff.length > 0 && `Throw-off: ${throwOff.join(", ")}`,
  ];
  const isRanked = marks.length > 0 || !next;

  return h(
    "tr",
    { class: next?.athlete === athlete ? "due" : exit && "out", style: colour(entry) },
    h("td", {}, h("span", { class: "place", "data-place": best && place }, isRanked ? place : "–")),
    h(
      "th",
      { scope: "row" },
      nameTag(athletes[athlete]),
      h("small", {}, notes.filter(Boolean).join(" · ")),
    ),
    rounds.map((round) =>
      markCell(
        own.find((thrown) => thrown.round === round),
        best,
      ),
    ),
    h("td", { class: "best" }, best ?? "–"),
  );
}

/**
 * @param {ContestThrow | undefined} thrown
 * @param {number | null} best
 */
function markCell(thrown, best) {
  if (!thrown?.foul)
    return h("td", { class: thrown?.distance === best && "top" }, thrown?.distance);
  return h("td", { class: "foul" }, h("span", { role: "img", "aria-label": thrown.working }, "X"));
}
