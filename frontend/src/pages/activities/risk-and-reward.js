// One choice against another, and one throw against the best of three, as pictures of the odds.

import { get } from "../../client.js";
import { fill, h, svg } from "../../dom.js";
import { metres, percent } from "../../format.js";
import { widgetTag } from "../common/page.js";
import { either } from "../common/words.js";

/** @import { Chance, Distribution, Odds } from "../../types.js" */
/** @import { Activity } from "./lesson.js" */
/** @typedef {{miss: Chance, distribution: Distribution}} Prospect */
/** @typedef {{label: string, odds: Odds}} Side */

const DOTS = 100;
const ACROSS = 10;

/** @type {Activity} */
export async function riskAndReward({ game, variations: picked, signal }) {
  // A game without a choice borrows one from a variation, to have something to weigh up.
  const legal = game.choices.filter((option) => option.legal);
  const options = legal.length > 1 ? legal : game.choices;
  const variations = [
    ...new Set([...picked, ...options.flatMap((option) => option.variation ?? [])]),
  ];
  /** @type {Side[]} */
  const sides = await Promise.all(
    options.map(async ({ label, choice }) => ({
      label,
      odds: await get(`odds/${game.id}`, { query: { variations, ...choice }, signal }),
    })),
  );
  /** @param {string} table */
  const chart = (table) =>
    widgetTag("dice-odds", { game: game.id, variations: variations.join(), table, compare: "" });
  const names = sides.map(({ label }, index) => (index ? label.toLowerCase() : label));
  const title = `${either(names)}?`;
  return h(
    "div",
    { class: "stack" },
    h("section", { class: "card stack" }, h("h2", {}, title), race(sides)),
    h(
      "section",
      { class: "card stack" },
      h("h2", {}, "Talk about it"),
      h(
        "ul",
        {},
        h("li", {}, "Which choice fouls more often? Which goes further? Is the risk worth it?"),
        h("li", {}, "Slide the target. Does the better choice ever change?"),
        h("li", {}, "Why is the best of three fairer than one throw?"),
      ),
    ),
    h("h2", {}, "Every distance"),
    chart("throw"),
    chart("best"),
  );
}

/** A target to slide, and who reaches it. @param {Side[]} sides */
function race(sides) {
  const reached = sides.flatMap(({ odds }) =>
    odds.throw.distribution.map(({ distance }) => distance),
  );
  const [min, max] = [Math.min(...reached), Math.max(...reached)];
  const value = Math.round(sides[0].odds.throw.mean_fair);
  const slider = h("input", { type: "range", min, max, value, "aria-label": "Target in metres" });
  const target = h("b");
  const one = h("div", { class: "stack" });
  const three = h("div", { class: "stack" });
  const summary = h("p", { class: "sr-only", role: "status" });

  /** @type {(view: Element, heading: string, missed: string, prospect: (odds: Odds) => Prospect & {note: string}) => string} */
  function draw(view, heading, missed, prospect) {
    const prospects = sides.map(({ odds }) => prospect(odds));
    const chances = prospects.map((each) => chanceToReach(each, +slider.value));
    const leaders = sides.filter(
      (_, index) => chances[index].value === Math.max(...chances.map((each) => each.value)),
    );
    const verdict =
      leaders.length > 1 ? "It is a tie." : `Best bet: ${leaders[0].label.toLowerCase()}.`;
    const figures = sides.map(({ label }, index) =>
      h(
        "figure",
        { style: { "--kind": `var(--series-${index})` } },
        h("figcaption", {}, label),
        hundred(chances[index].value, prospects[index].miss.value),
        h("p", {}, h("b", {}, percent(chances[index].value)), " reach it"),
        h("p", {}, h("b", { class: "missed" }, percent(prospects[index].miss.value)), ` ${missed}`),
        h("small", {}, prospects[index].note),
      ),
    );
    fill(
      view,
      h("h3", {}, heading),
      h("div", { class: "pictures" }, figures),
      h("p", { class: "bet" }, verdict),
    );
    return `${heading}. ${verdict}`;
  }

  slider.oninput = () => {
    target.textContent = metres(+slider.value);
    summary.textContent = [
      draw(one, "One throw", "foul", ({ throw: { foul, distribution, mean_fair } }) => ({
        miss: foul,
        distribution,
        note: `Average ${mean_fair.toFixed(1)} m, without the fouls`,
      })),
      draw(three, "Best of three", "have no mark", ({ best: { no_mark, distribution, mean } }) => ({
        miss: no_mark,
        distribution,
        note: `Average ${mean.toFixed(1)} m, with no mark as 0`,
      })),
    ].join(" ");
  };
  slider.dispatchEvent(new Event("input"));
  return [
    h(
      "p",
      {},
      `Picture ${DOTS} athletes. A full dot reaches the target, a ring falls short, and a cross has only fouls.`,
    ),
    h("div", { class: "running target" }, h("p", { class: "count" }, "Target: ", target), slider),
    h("div", { class: "contrast" }, one, three),
    summary,
  ];
}

/** @type {(prospect: Prospect, target: number) => Pick<Chance, "value">} */
const chanceToReach = ({ distribution }, target) =>
  distribution.find(({ distance }) => distance >= target)?.at_least ?? { value: 0 };

/** The chances, to the nearest athlete. @type {(reach: number, miss: number) => Element} */
function hundred(reach, miss) {
  const missed = Math.round(miss * DOTS);
  const reached = Math.min(Math.round(reach * DOTS), DOTS - missed);
  const marks = Array.from({ length: DOTS }, (_, index) => {
    const [cx, cy] = [(index % ACROSS) + 0.5, DOTS / ACROSS - Math.floor(index / ACROSS) - 0.5];
    if (index >= DOTS - missed)
      return svg("path", { d: `M${cx - 0.25} ${cy - 0.25}l.5 .5m0-.5l-.5 .5` });
    return svg("circle", {
      cx,
      cy,
      r: index < reached ? 0.4 : 0.3,
      class: index < reached && "reached",
    });
  });
  const label = `About ${reached} in ${DOTS} reach the target, and ${missed} have only fouls`;
  return svg(
    "svg",
    { viewBox: `0 0 ${ACROSS} ${DOTS / ACROSS}`, role: "img", "aria-label": label },
    marks,
  );
}
