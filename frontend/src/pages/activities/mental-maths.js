// Shows the dice, asks for the distance or "foul", and then shows the working.

import { request } from "../../client.js";
import { animate, button, fill, h } from "../../dom.js";
import { diceView, rollDice } from "../../views/dice.js";
import { describeFouls } from "../common/fouls.js";
import { legalOptions, switcher } from "./lesson.js";

/** @import { Game, Throw } from "../../api.js" */
/** @import { Activity } from "./lesson.js" */

/** @typedef {number | null} Answer Metres, or null for a foul. */
/**
 * @typedef {object} Score
 * @property {number} right
 * @property {number} asked
 * @property {number} run How many of the latest answers in a row were right.
 */

const STARS = 5;

/** @type {Activity} */
export async function mentalMaths({ game, variations, signal, attempt }) {
  const options = legalOptions(game);
  let option = options[0];
  /** @type {Score} */
  const score = { right: 0, asked: 0, run: 0 };
  let latestQuestion = 0;

  const tally = h("p", { class: "tally" }, tallyView(score));
  const stage = h("div", { class: "stage", id: "stage" });
  const verdict = h("div", { class: "verdict", role: "status" });
  const controls = h("div", { class: "row answer" });
  const reminder = h("div", { class: "reminder" });

  async function ask() {
    const question = ++latestQuestion;
    const body = { game: game.id, variations, ...option.choice };
    // The rules are put up with the dice, so that they are always those of the throw on show.
    const [thrown, fouls] = await Promise.all([
      request("POST", "roll", { body, signal }),
      describeFouls(game, [option], signal),
    ]);
    if (question !== latestQuestion) return;

    const answered = (/** @type {Answer | undefined} */ answer) => reveal(thrown, answer);
    fill(stage, diceView(thrown, game.dice));
    fill(reminder, rulesInBrief(game, fouls));
    fill(verdict);
    fill(controls, answerControls(answered, verdict));
    rollDice(stage);
  }

  async function askNext() {
    await ask();
    controls.querySelector("input")?.focus();
  }

  /**
   * @param {Throw} thrown
   * @param {Answer} [answer] Left out if the pupil asked to be shown, which is not scored.
   */
  function reveal({ distance, working }, answer) {
    const isRight = answer === distance;
    if (answer !== undefined) {
      score.asked += 1;
      score.right += isRight ? 1 : 0;
      score.run = isRight ? score.run + 1 : 0;
    }
    const judgement = answer !== undefined && (isRight ? praise(score) : correction(answer));
    fill(verdict, judgement, h("p", { class: "working" }, working));

    const next = button("Next throw", () => attempt(askNext), { class: "primary" });
    fill(controls, next);
    next.focus();

    fill(tally, tallyView(score));
    const newStar = isRight && [...tally.querySelectorAll(".won")].at(-1);
    if (newStar) animate(newStar, [{ scale: 3, rotate: "-140deg" }, {}], { duration: 450 });
  }

  await ask();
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

/**
 * @param {(answer?: Answer) => void} answered Called with nothing for "Show me".
 * @param {HTMLElement} help Where to say that what was typed is no answer.
 */
function answerControls(answered, help) {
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
    if (metres) return answered(Number(metres[1]));
    if (/^(x|f|foul)$/i.test(typed)) return answered(null);
    fill(help, h("p", {}, "Type a number of metres, or press Foul."));
    input.focus();
  }

  input.onkeydown = (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault(); // Or the same press would go on to the button that takes the focus.
    check();
  };
  return [
    h("span", { class: "metres" }, input, "m"),
    button("Check", check, { class: "primary" }),
    button("Foul", () => answered(null)),
    button("Show me", () => answered()),
  ];
}

/** @param {Score} score */
function praise({ run }) {
  return h("p", { class: "right" }, run % STARS ? "Right!" : `Right! That is ${run} in a row!`);
}

/** @param {Answer} answer */
function correction(answer) {
  const said = answer === null ? "a foul" : `${answer} m`;
  return h("p", { class: "wrong" }, `Not quite. You said ${said}.`);
}

/**
 * A star for each right answer in a row. A full set starts again with the next.
 * @param {Score} score
 */
function tallyView({ right, asked, run }) {
  const won = run && ((run - 1) % STARS) + 1;
  const stars = Array.from({ length: STARS }, (_, index) =>
    index < won ? h("span", { class: "won" }, "★") : h("span", {}, "☆"),
  );
  return [
    h("span", { class: "stars", "aria-hidden": "true" }, stars),
    asked ? `${right} right out of ${asked}` : `Get ${STARS} in a row`,
  ];
}

/**
 * @param {Game} game
 * @param {string} fouls
 */
function rulesInBrief(game, fouls) {
  return [
    h("p", {}, h("b", {}, "Add up: "), `${game.formula}.`),
    h("p", {}, h("b", {}, "Fouls: "), fouls),
  ];
}
