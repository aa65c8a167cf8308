// Every way that the dice can land, to filter and count.

import { get } from "../../client.js";
import { fill, h } from "../../dom.js";
import { decimal, percent } from "../../format.js";
import { capitalised } from "../common/words.js";
import { legalOptions, switcher } from "./lesson.js";
import { waysGrid } from "./ways-grid.js";

/** @import { Game } from "../../types.js" */
/** @import { Activity } from "./lesson.js" */
/** @import { Roll } from "./ways-grid.js" */
/** @typedef {{box: HTMLInputElement, view: Element, fits: (outcome: Roll["outcome"]) => boolean}} Filter */

/** Past the first, the release die starts out held on one face; past the second, it stays so. */
const [COMFORTABLE, MOST] = [216, 1296];
const MODES = [
  { label: "Light them up", only: false, hunt: false },
  { label: "Show only those", only: true, hunt: false },
  { label: "Let me find them", only: false, hunt: true },
];

/** @type {Activity} */
export async function listTheWays({ game, variations, signal, attempt }) {
  const options = legalOptions(game);
  const body = h("div", { class: "stack" });
  let wanted = options[0];

  async function load() {
    const option = wanted;
    const query = { variations, ...option.choice };
    const { dice, outcomes } = await get(`games/${game.id}/outcomes`, { query, signal });
    if (option === wanted) fill(body, explorer(game, rollsOf(outcomes, dice, game.dice.sides)));
  }

  await load();
  const picker = switcher("Throw", options, (option) => {
    wanted = option;
    attempt(load);
  });
  const heading = h("div", { class: "row spread" }, h("h2", {}, "How many ways?"), picker);
  return h("section", { class: "card stack" }, heading, body);
}

/**
 * The outcomes come in counting order, with the release die last.
 * @type {(outcomes: Roll["outcome"][], count: number, sides: number) => Roll[]}
 */
const rollsOf = (outcomes, count, sides) =>
  outcomes.map((outcome, index) => {
    const faces = [...index.toString(sides).padStart(count + 1, "0")].map((digit) => +digit + 1);
    return { dice: faces.slice(0, -1), release: faces[count], outcome };
  });

/** @type {(game: Game, all: Roll[]) => Element} */
function explorer(game, all) {
  const { sides, release_label } = game.dice;
  const faces = Array.from({ length: sides }, (_, index) => sides - index);
  const select = h(
    "select",
    { "data-key": "release" },
    faces.map((face) => h("option", { value: face }, `stays on ${face}`)),
    all.length <= MOST && h("option", { value: 0 }, "shows every face"),
  );
  const holdable = all.length > COMFORTABLE;
  const hold = holdable && h("label", { class: "row" }, release_label, select);
  const view = h("div", { class: "stack" });
  function draw() {
    const held = holdable && +select.value;
    const rolls = held ? all.filter(({ release }) => release === held) : all;
    fill(view, counter(game, rolls, !held, hold));
  }
  select.onchange = () => {
    draw();
    select.focus();
  };
  draw();
  return view;
}

/** One for each foul that can happen, and one for distances. @type {(game: Game, rolls: Roll[]) => Filter[]} */
function filtersFor(game, rolls) {
  const outcomes = new Set(rolls.map(({ outcome }) => outcome));
  const distances = [...outcomes].filter((each) => typeof each === "number").sort((a, b) => a - b);

  /** @type {(label: string, checked: boolean, fits: Filter["fits"], ...more: Element[]) => Filter} */
  function filter(label, checked, fits, ...more) {
    const box = h("input", { type: "checkbox", checked });
    return { box, fits, view: h("div", { class: "filter" }, h("label", {}, box, label), more) };
  }
  const fouls = game.fouls
    .filter(({ id }) => outcomes.has(id))
    .map(({ id, reason }) => filter(capitalised(reason), true, (outcome) => outcome === id));
  if (!distances.length) return fouls;

  const how = h(
    "select",
    { "aria-label": "At least or exactly" },
    h("option", {}, "at least"),
    h("option", {}, "exactly"),
  );
  const far = h(
    "select",
    { "aria-label": "Distance" },
    distances.map((value) => h("option", { value }, `${value} m`)),
  );
  /** @type {Filter["fits"]} */
  const reaches = (outcome) =>
    typeof outcome === "number" &&
    (how.selectedIndex ? outcome === +far.value : outcome >= +far.value);
  const fair = filter("Goes", !fouls.length, reaches, how, far);
  how.onchange = far.onchange = () => (fair.box.checked = true);
  return [...fouls, fair];
}

/** @type {(game: Game, rolls: Roll[], withRelease: boolean, hold: Element | false) => (Element | false)[]} */
function counter(game, rolls, withRelease, hold) {
  const filters = filtersFor(game, rolls);
  const count = h("p", { class: "count" });
  const remark = h("p", { class: "remark" });
  const grid = waysGrid(rolls, withRelease, tap);
  /** The rolls that a pupil has tried, by index. @type {Set<number>} */
  const tried = new Set();
  let mode = MODES[0];

  /** Which filter lets a roll through, or -1. @param {Roll} roll */
  const kindOf = ({ outcome }) =>
    filters.findIndex(({ box, fits }) => box.checked && fits(outcome));
  /** @param {Roll} roll */
  const facesOf = ({ dice, release }) => `${dice.join(", ")} with a release of ${release}`;
  /** @param {Roll} roll */
  const resultOf = ({ outcome }) =>
    typeof outcome === "number"
      ? `${outcome} m`
      : `a foul, ${game.fouls.find(({ id }) => id === outcome)?.reason}`;

  /** @param {number} index */
  function tap(index) {
    const roll = rolls[index];
    const judged = mode.hunt ? (kindOf(roll) < 0 ? "Not that one. " : "Yes! ") : "";
    remark.textContent = `${judged}${facesOf(roll)}: ${resultOf(roll)}.`;
    tried.add(index);
    paint();
  }

  function paint() {
    const kinds = rolls.map(kindOf);
    grid.cells.forEach((cell, index) => {
      const roll = rolls[index];
      const known = !mode.hunt || tried.has(index);
      const lit = known && kinds[index] >= 0;
      cell.className = lit ? `way lit kind-${kinds[index]}` : known ? "way dim" : "way";
      cell.hidden = mode.only && !lit;
      cell.ariaLabel =
        facesOf(roll) + (known ? `: ${resultOf(roll)}` : "") + (lit ? ", counted" : "");
      const caption = typeof roll.outcome === "number" ? `${roll.outcome} m` : "foul";
      /** @type {Element} */ (cell.lastChild).textContent = known ? caption : "?";
    });
    grid.view.classList.toggle("only", mode.only);
    grid.keepTabStop();
    const parts = filters.flatMap(({ box }, kind) =>
      box.checked ? { kind, ways: kinds.filter((each) => each === kind).length } : [],
    );
    const total = parts.reduce((sum, { ways }) => sum + ways, 0);
    const found = [...tried].filter((index) => kinds[index] >= 0).length;
    if (!parts.length) fill(count, "Tick something to count.");
    else if (mode.hunt && found < total) fill(count, `Found ${found} so far`);
    else fill(count, mode.hunt && "You found them all! ", sum(parts, total, rolls.length));
  }

  function restart() {
    tried.clear();
    remark.textContent = mode.hunt
      ? "Tap each roll that fits."
      : "Tap any roll to see what it scores.";
    paint();
  }

  const modes = switcher("View", MODES, (picked) => {
    mode = picked;
    restart();
  });
  filters.forEach(({ view }, kind) => view.classList.add(`kind-${kind}`));
  restart();
  return [
    h(
      "fieldset",
      { class: "row", onchange: restart },
      h("legend", { class: "sr-only" }, "Rolls to count"),
      filters.map(({ view }) => view),
    ),
    h("div", { class: "row spread" }, modes, hold),
    h("div", { class: "running", role: "status" }, count, remark),
    grid.view,
  ];
}

/** "6 + 35 = 41 of 216". @type {(parts: {kind: number, ways: number}[], total: number, all: number) => (Node | string)[]} */
function sum(parts, total, all) {
  const terms = parts.flatMap(({ kind, ways }, index) => [
    h("span", { class: `term kind-${kind}` }, decimal(ways)),
    index < parts.length - 1 ? " + " : " = ",
  ]);
  const share = h("small", {}, ` ways (${percent(total / all)})`);
  return [...(parts.length > 1 ? terms : []), `${decimal(total)} of ${decimal(all)}`, share];
}
