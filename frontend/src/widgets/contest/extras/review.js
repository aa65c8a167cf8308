import { apiUrl, get } from "../../../client.js";
import { fill, h, tableHead } from "../../../dom.js";
import { percent } from "../../../format.js";
import { badge, optionOf, result } from "../words.js";
import { chanceGraph } from "./graph.js";
import { LEVEL } from "./hint.js";
import { openPanel } from "./panel.js";

/** @import { Chances, Contest, ContestThrow, Game } from "../../../types.js" */

/**
 * What has been fetched so far, so that a second try carries on.
 * @type {WeakMap<Contest, Chances[]>}
 */
const histories = new WeakMap();

/** A difference of chances, in percentage points. @param {number} change */
const points = (change) => `${percent(Math.abs(change)).replace("%", "")} points`;

/**
 * What the choice gained or cost against the best of the others, before the dice were rolled.
 * @type {(game: Game, thrown: ContestThrow, before: Chances) => Node | string}
 */
function verdict(game, thrown, { advice }) {
  const made = advice.find(({ choice }) => optionOf(game, choice) === optionOf(game, thrown));
  const other = advice.find((each) => each !== made);
  if (!made || !other) return "No choice";
  const edge = made.win.value - other.win.value;
  if (Math.abs(edge) < LEVEL) return "No difference";
  return h(
    "span",
    {},
    h(
      "b",
      { class: edge > 0 ? "gain" : "loss" },
      `${edge > 0 ? "Gained" : "Cost"} ${points(edge)}`,
    ),
    h("small", {}, `against ${optionOf(game, other.choice)?.label.toLowerCase()}`),
  );
}

/** @type {(contest: Contest, game: Game, history: Chances[]) => Node[]} */
function report(contest, game, history) {
  const hasChoices = history.some(({ advice }) => advice.length > 1);
  const turns = contest.throws.map((thrown, index) => {
    const [before, after] = [index, index + 1].map(
      (step) => history[step].athletes[thrown.athlete].win.value,
    );
    return {
      thrown,
      athlete: contest.athletes[thrown.athlete],
      before,
      after,
      swing: Math.abs(after - before),
    };
  });
  const rows = turns.map(({ thrown, athlete, before, after }, index) =>
    h(
      "tr",
      {},
      h(
        "th",
        { scope: "row" },
        h("p", { class: "who" }, badge(athlete), h("bdi", {}, athlete.name)),
        h(
          "small",
          {},
          [
            thrown.round ? `Round ${thrown.round}` : "Throw-off",
            hasChoices && optionOf(game, thrown)?.label,
          ]
            .filter(Boolean)
            .join(" · "),
        ),
        h("small", {}, thrown.working),
      ),
      hasChoices &&
        h(
          "td",
          {},
          // The advice after the last throw did not foresee a retirement.
          contest.athletes.some((each) => each.retired_after === index)
            ? "Not judged, after a retirement"
            : verdict(game, thrown, history[index]),
        ),
      h(
        "td",
        {},
        `${percent(before)} → `,
        h("b", { class: after >= before ? "gain" : "loss" }, percent(after)),
      ),
    ),
  );
  const [key] = turns.toSorted((a, b) => b.swing - a.swing);
  const titles = ["Throw", ...(hasChoices ? ["The choice"] : []), "Chance to win"];
  return [
    chanceGraph(contest, history),
    h(
      "p",
      { class: "notice" },
      `The biggest swing: ${key.athlete.name}'s ${result(key.thrown).toLowerCase()} in `,
      `${key.thrown.round ? `round ${key.thrown.round}` : "the throw-off"}, `,
      `from ${percent(key.before)} to ${percent(key.after)}.`,
    ),
    h(
      "table",
      { class: "review" },
      h("caption", {}, "Throw by throw"),
      tableHead(titles),
      h("tbody", {}, rows),
    ),
    h(
      "small",
      {},
      hasChoices &&
        "A choice is judged before its dice are rolled, in percentage points of the chance to win. ",
      history[0].assumes.text,
    ),
  ];
}

/** @type {import("../controls.js").Extra} */
export async function show({ contest, game, path, signal }, place) {
  const steps = contest.throws.length + 1;
  const progress = h("progress", { max: steps, "aria-label": "Working out the chances" });
  const content = h("div", { class: "stack" }, progress);
  const download = h(
    "a",
    { href: apiUrl(`${path}/sheet.csv`), target: "_blank" },
    "Download the score sheet (CSV)",
  );
  openPanel(place, "How the contest was won", content, h("p", {}, download));
  if (steps === 1) return fill(content, "Nobody threw, so there is nothing to review.");

  const history = histories.get(contest) ?? [];
  histories.set(contest, history);
  // One at a time, as some positions are costly for the service.
  for (let after = history.length; after < steps; after++) {
    history[after] = await get(`${path}/chances`, { query: { after }, signal });
    progress.value = after + 1;
    if (!content.isConnected) return;
  }
  fill(content, report(contest, game, history));
  place.scrollIntoView({ block: "nearest" });
}
