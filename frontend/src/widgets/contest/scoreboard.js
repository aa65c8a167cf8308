// How the athletes stand: the score sheet, and the win bars with their switches.

import { get } from "../../client.js";
import { button, fill, h, tableHead } from "../../dom.js";
import { percent } from "../../format.js";
import { recall, remember } from "../../storage.js";
import { badge, colour, result } from "./words.js";

/** @import { Chances, Contest, Standing } from "../../types.js" */
/** @import { Widget } from "../widget.js" */
/** @import { Session } from "./session.js" */

/** The player's own switches for the aids, "bars" and "hints". @type {Record<string, boolean>} */
const switches = { bars: true, hints: true, ...recall("aids") };

/** @type {(widget: Widget, aid: string) => boolean} */
export const isOn = (widget, aid) => widget.text(aid) !== "off" && switches[aid];

/** @type {(widget: Widget, aid: string, label: string, changed: () => void) => Node | false} */
export function toggle(widget, aid, label, changed) {
  const input = h("input", { type: "checkbox", checked: switches[aid], "data-key": aid });
  input.onchange = () => {
    switches[aid] = input.checked;
    remember("aids", switches);
    changed();
  };
  return widget.text(aid) !== "off" && h("label", { class: "row" }, input, label);
}

/** Each athlete's chance to win: a strip under the field, and a list. */
export class WinBars {
  #note = h("small");
  #asked = 0;

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    const { athletes } = session.contest;
    this.slices = athletes.map(({ entry }) => h("i", { style: colour(entry) }));
    this.rows = athletes.map(({ name, entry }) =>
      h("li", { style: colour(entry) }, h("bdi", {}, name), h("b"), h("i")),
    );
    this.strip = h("div", { class: "strip" }, this.slices);
    const list = h("ul", {}, this.rows);
    this.node = h("div", { class: "bars" }, h("h3", {}, "Chance to win"), list, this.#note);
  }

  /** @param after How many throws are on show. */
  async update(after = this.session.contest.throws.length) {
    const { widget, contest, path, signal } = this.session;
    // `after` would leave out a retirement since that throw.
    const query = contest.athletes.some((each) => each.retired_after === after) ? {} : { after };
    const asked = ++this.#asked;
    this.node.hidden = this.strip.hidden = !isOn(widget, "bars");
    if (this.node.hidden) return;
    /** @type {Chances | null} */
    const chances = await get(`${path}/chances`, { query, signal }).catch(() => null);
    if (asked !== this.#asked) return;
    this.rows.forEach((row, athlete) => {
      const win = chances?.athletes[athlete].win.value ?? 0;
      fill(row.children[1], chances ? percent(win) : "?");
      for (const node of [row, this.slices[athlete]])
        node.style.setProperty("--win", `${win * 100}%`);
    });
    const again = button("Ask again", () => this.update(after));
    fill(this.#note, chances ? chances.assumes.text : ["The chances did not arrive. ", again]);
  }
}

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
      // While throws are replayed, the standings are behind them.
      h("td", { class: "best" }, own[marks.length]?.round ? "…" : (best ?? "–")),
    );
  }

  const titles = [h("span", { class: "sr-only" }, "Place"), "Athlete", ...rounds, "Best"];
  return h(
    "table",
    { class: "sheet", "data-rounds": rounds.length },
    h("caption", {}, "Score sheet"),
    tableHead(titles),
    h("tbody", {}, standings.map(row)),
  );
}
