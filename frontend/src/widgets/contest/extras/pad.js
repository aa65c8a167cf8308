import { button, fill, h, stepButton } from "../../../dom.js";
import { diceView, die } from "../../../views/dice.js";
import { optionOf } from "../words.js";

/** @import { Child } from "../../../types.js" */

/** @type {[string, boolean | undefined][]} */
const COINS = [
  ["Heads", true],
  ["Tails", false],
  ["Toss for us", undefined],
];

/**
 * The pad for real dice: make the choice, tap each face, then record the throw.
 * @type {import("../controls.js").Extra}
 */
export function show(session, place) {
  const { contest, game } = session;
  if (!contest.next) return;
  const { choices, number, round } = contest.next;
  const needsCoin = contest.variations.includes("wind") && round && contest.next.wind === null;
  let choice =
    choices.find((each) => optionOf(game, each) === optionOf(game, game.default_choice)) ??
    choices[0];
  /** @type {boolean | undefined} */
  let wind;
  /** The faces in the order of their boxes, the release die last. @type {number[]} */
  let faces = [];

  /** @type {(label: Child, key: string, change: () => unknown, attributes?: object) => Child} */
  const control = (label, key, change, attributes) =>
    button(label, () => (change(), draw()), {
      "data-key": key,
      "data-repeat": true,
      ...attributes,
    });

  const choiceRow = () =>
    h(
      "div",
      { class: "tabs" },
      choices.map((each) => {
        const label = `${optionOf(game, each)?.label}`;
        return control(label, label, () => ([choice, faces] = [each, []]), {
          "aria-pressed": `${each === choice}`,
        });
      }),
    );

  const coinRow = () =>
    h(
      "div",
      { class: "tabs coin", role: "group", "aria-label": "This round's wind coin" },
      h("b", {}, "Wind coin"),
      COINS.map(([label, side]) =>
        control(label, label, () => (wind = side), { "aria-pressed": `${side === wind}` }),
      ),
    );

  function draw() {
    // A throw-off with no choice is a total of dice, with no release die.
    const option = optionOf(game, choice);
    const count = option?.dice ?? game.throw_off.dice ?? 0;
    const complete = faces.length === count + (option ? 1 : 0);
    const release = Boolean(option) && faces.length >= count;
    const dice = Array.from({ length: count }, (_, index) => faces[index] ?? 0);
    const boxes = diceView({ dice, release: option ? (faces[count] ?? 0) : null }, game.dice);
    boxes.querySelectorAll(".die")[faces.length]?.classList.add("wanted");
    const label = release ? game.dice.release_label : `${game.dice.label} ${faces.length + 1}`;
    const keys = Array.from({ length: game.dice.sides }, (_, index) => index + 1).map((face) =>
      control(die(face, { release }), `face-${face}`, () => complete || faces.push(face), {
        "aria-label": `${label}: ${face}`,
      }),
    );

    /** @param {object} [typed] Without it, the service rolls. */
    function send(typed) {
      // This pad is about to be replaced by the next thrower's.
      session.arena.controls.heading.focus({ preventScroll: true });
      // On a phone, reaching the pad has scrolled away the place where the result will show.
      session.arena.tray.scrollIntoView({ block: "nearest" });
      session.send("throws", { ...choice, ...typed, wind, number });
    }
    const record = () => complete && send({ dice, release: faces[count] });
    fill(
      place,
      h(
        "div",
        { class: "pad stack" },
        needsCoin && coinRow(),
        choices.length > 1 && choiceRow(),
        boxes,
        h(
          "div",
          { class: "faces", role: "group", "aria-label": "Tap each face that you rolled" },
          keys,
        ),
        h(
          "div",
          { class: "tabs" },
          control("Back", "back", () => faces.pop()),
          stepButton("Roll for me", () => send(), { "data-key": "roll" }),
          button("Record throw", record, { class: "primary", disabled: !complete }),
        ),
      ),
    );
  }

  draw();
}
