// Shows the dice, asks for the distance or "foul", and then shows the working.

import { get, request } from "../../client.js";
import { animate, fill, h, stepButton } from "../../dom.js";
import { diceView, rollDice } from "../../views/dice.js";
import { capitalised } from "../common/words.js";
import { legalOptions, switcher } from "./lesson.js";

/** @import { Game, Odds, Throw } from "../../types.js" */
/** @import { Activity } from "./lesson.js" */

const STARS = 5;

/** @type {Activity} */
export async function mentalMaths({ game, variations, signal, attempt }) {
  const options = legalOptions(game);
  let option = options[0];
  const score = { right: 0, asked: 0, run: 0 };
  const stage = h("div", { class: "stage", id: "stage" });
  const reminder = h("div", { class: "reminder" });
  const controls = h("div", { class: "row answer" });
  const verdict = h("div", { class: "verdict", role: "status" });
  const tally = h("p", { class: "tally" });
  let turn = 0;

  /** @param {{focus?: boolean}} [how] */
  async function ask({ focus = false } = {}) {
    const mine = ++turn;
    const { choice } = option;
    /** @type {[Throw, Odds]} */
    const [thrown, odds] = await Promise.all([
      request("POST", "roll", { body: { game: game.id, variations, ...choice }, signal }),
      get(`odds/${game.id}`, { query: { variations, ...choice, athletes: 2 }, signal }),
    ]);
    if (mine !== turn) return;
    fill(stage, diceView(thrown, game.dice));
    fill(reminder, rulesInBrief(game, odds));
    fill(verdict);
    fill(controls, answerControls(thrown));
    if (focus) controls.querySelector("input")?.focus();
    rollDice(stage);
  }

  /** @param {Throw} thrown */
  function answerControls(thrown) {
    const input = h("input", {
      inputmode: "numeric",
      autocomplete: "off",
      maxlength: 8,
      "aria-label": "Distance in metres",
      "aria-describedby": "stage",
    });
    function check() {
      const typed = input.value.normalize("NFKC").trim();
      const metres = /^(\d+) ?m?$/i.exec(typed);
      if (metres) return mark(thrown, +metres[1]);
      if (/^(x|f|foul)$/i.test(typed)) return mark(thrown, null);
      fill(verdict, h("p", {}, "Type a number of metres, or press Foul."));
      input.focus();
    }
    input.onkeydown = (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault(); // Or the same press would go on to the button that takes the focus.
      check();
    };
    return [
      h("span", { class: "metres" }, input, "m"),
      stepButton("Check", check, { class: "primary" }),
      stepButton("Foul", () => mark(thrown, null)),
      stepButton("Show me", () => mark(thrown, undefined)),
    ];
  }

  /** @type {(thrown: Throw, answer: number | null | undefined) => void} Null is a foul. */
  function mark({ distance, working }, answer) {
    const right = answer === distance;
    if (answer !== undefined) {
      score.asked += 1;
      score.right += +right;
      score.run = right ? score.run + 1 : 0;
    }
    const said = answer === null ? "a foul" : `${answer} m`;
    const cheer = score.run % STARS ? "Right!" : `Right! That is ${score.run} in a row!`;
    const words = right ? cheer : `Not quite. You said ${said}.`;
    fill(
      verdict,
      answer !== undefined && h("p", { class: right ? "right" : "wrong" }, words),
      h("p", { class: "working" }, working),
    );
    const next = stepButton("Next throw", () => attempt(() => ask({ focus: true })), {
      class: "primary",
    });
    fill(controls, next);
    next.focus();
    drawTally();
    const newest = right && tally.querySelector(".won:not(:has(+ .won))");
    if (newest) animate(newest, [{ scale: 3, rotate: "-140deg" }, {}], { duration: 450 });
  }

  function drawTally() {
    const lit = score.run && ((score.run - 1) % STARS) + 1;
    const stars = Array.from({ length: STARS }, (_, index) =>
      h("span", { class: index < lit && "won" }, index < lit ? "★" : "☆"),
    );
    const words = score.asked
      ? `${score.right} right out of ${score.asked}`
      : `Get ${STARS} in a row`;
    fill(tally, h("span", { class: "stars", "aria-hidden": "true" }, stars), words);
  }

  await ask();
  drawTally();
  const picker = switcher("Throw", options, (picked) => {
    option = picked;
    attempt(ask);
  });
  return h(
    "section",
    { class: "card stack maths" },
    h("div", { class: "row spread" }, h("h2", {}, "How far did it go?"), tally),
    stage,
    verdict,
    controls,
    h("div", { class: "row spread" }, reminder, picker),
  );
}

/** The sum, and the rolls that the charts single out. @type {(game: Game, odds: Odds) => Node[]} */
function rulesInBrief(game, { charts }) {
  const fouls = game.fouls.map(({ id, reason }) => {
    const causes = charts.flatMap((chart) => {
      const rolls = chart.rows.filter(({ foul }) => foul === id).map(({ roll }) => roll);
      return rolls.length ? ` (a ${chart.id} of ${rolls.join(" or ")})` : [];
    });
    return reason + causes.join("");
  });
  // Such as "Wobble: adds nothing", which names a roll that a foul may speak of.
  const named = charts.flatMap(({ id, rows }) =>
    rows
      .filter(({ effect, foul }) => !foul && effect.includes(":"))
      .map(({ roll, effect }) => ` A ${id} of ${roll} is a ${effect.split(":")[0].toLowerCase()}.`),
  );
  return [
    h("p", {}, h("b", {}, "Add up: "), `${game.formula}.`),
    h("p", {}, h("b", {}, "Fouls: "), `${capitalised(fouls.join(", or "))}.`, named),
  ];
}
