// The pad for real dice: make the choice, tap each face, then record the throw.

import { button, h } from "../../../dom.js";
import padStyles from "../../../styles/widgets/contest/pad.css";
import { diceView, die } from "../../../views/dice.js";
import { isDiceAlone, optionOf } from "../choices.js";

/** @import { Next } from "../../../api.js" */
/** @import { Attributes, Child } from "../../../dom.js" */
/** @import { Session } from "../session.js" */

export const styles = [padStyles];

/** @type {[string, boolean | undefined][]} */
const COINS = [
  ["Heads", true],
  ["Tails", false],
  ["Toss for us", undefined],
];
const BEFORE_THE_COIN = "The chance to lead is from before the coin is tossed.";
const ROLL_WARNING =
  "Dicefield rolls this throw in place of your dice. That ends Undo, for it and every throw so far.";

/** A throw's pad outlasts every redrawing and any undo, until it is sent. @type {Map<string, Pad>} */
const pads = new Map();

/**
 * @param {Session} session
 * @param {Next} next
 */
const keyOf = ({ contest }, { number, athlete }) => `${contest.id} ${number} ${athlete}`;

/**
 * The pad for the throw that is due, with whatever has been tapped in for it.
 * @param {Session} session
 * @param {Next} next
 * @param {(choice: number) => Child} prospects Draws a choice's chances, given its index.
 */
export function padView(session, next, prospects) {
  const key = keyOf(session, next);
  const pad = pads.get(key) ?? new Pad(session, next);
  pads.set(key, pad);
  // A change to the tag starts a new session, and an undo can change the marks before this throw.
  Object.assign(pad, { session, next });
  return pad.view(prospects);
}

class Pad {
  /** The faces tapped in. Any beyond the choice's count wait unseen, in case it changes back. @type {number[]} */
  #dice = [];
  /** The release die's face, or 0. */
  #release = 0;
  /** @type {boolean | undefined} */
  #wind;
  #isAskingToRoll = false;
  /** An index into the thrower's choices. */
  #choice;

  /**
   * @param {Session} session
   * @param {Next} next
   */
  constructor(session, next) {
    const { game } = (this.session = session);
    const usual = optionOf(game, game.default_choice);
    this.next = next;
    this.#choice = Math.max(
      0,
      next.choices.findIndex((each) => optionOf(game, each) === usual),
    );
  }

  /** @param {(choice: number) => Child} prospects */
  view(prospects) {
    const { variations } = this.session.contest;
    const { choices, round, wind, leads, leading_mark: mark } = this.next;
    const needsCoin = variations.includes("wind") && round !== null && wind === null;
    const coinBearsOnLead = needsCoin && mark !== null && !leads;
    return h(
      "div",
      { class: "pad stack" },
      needsCoin && this.#coinRow(),
      choices.length > 1 ? this.#choiceRow(prospects) : prospects(0),
      coinBearsOnLead && prospects(0) && h("small", {}, BEFORE_THE_COIN),
      this.#boxes(),
      this.#faceKeys(),
      this.#recordRow(),
      this.#rollRow(),
    );
  }

  get #hasRelease() {
    return !isDiceAlone(this.session.game, this.next);
  }

  /** A face for each of the choice's dice, with 0 for one not yet tapped in. */
  get #shownDice() {
    const { game } = this.session;
    const choice = this.next.choices[this.#choice];
    const length = (this.#hasRelease ? optionOf(game, choice)?.dice : game.throw_off.dice) ?? 0;
    return Array.from({ length }, (_, index) => this.#dice[index] ?? 0);
  }

  /** The index of the box to fill next, the release die's being last. -1 if all are full. */
  get #wanted() {
    return [...this.#shownDice, ...(this.#hasRelease ? [this.#release] : [])].indexOf(0);
  }

  /**
   * A button that changes the pad.
   * @param {Child} label
   * @param {string} key
   * @param {() => unknown} change
   * @param {Attributes} [attributes]
   */
  #control(label, key, change, attributes) {
    const press = () => {
      change();
      this.session.widget.clearError(); // Its Try again would send the faces as they were.
      this.session.arena.turn.draw();
    };
    return button(label, press, { "data-key": key, ...attributes });
  }

  #coinRow() {
    const sides = COINS.map(([label, side]) =>
      this.#control(label, label, () => (this.#wind = side), {
        "aria-pressed": `${side === this.#wind}`,
      }),
    );
    return h(
      "div",
      { class: "tabs coin", role: "group", "aria-label": "This round's wind coin" },
      h("b", {}, "Wind coin"),
      sides,
    );
  }

  /** @param {(choice: number) => Child} prospects */
  #choiceRow(prospects) {
    const tabs = this.next.choices.map((choice, index) => {
      const label = optionOf(this.session.game, choice)?.label;
      const tab = this.#control(label, `choice-${index}`, () => (this.#choice = index), {
        "aria-pressed": `${index === this.#choice}`,
      });
      return h("div", { class: "choice" }, tab, prospects(index));
    });
    return h("div", { class: "tabs" }, tabs);
  }

  #boxes() {
    const faces = { dice: this.#shownDice, release: this.#hasRelease ? this.#release : null };
    const boxes = diceView(faces, this.session.game.dice);
    boxes.querySelectorAll(".die")[this.#wanted]?.classList.add("wanted");
    return boxes;
  }

  #faceKeys() {
    const { label, release_label: releaseLabel, sides } = this.session.game.dice;
    const count = this.#shownDice.length;
    const wanted = this.#wanted;
    const release = this.#hasRelease && (wanted === count || wanted < 0);
    const name = release ? releaseLabel : `${label} ${wanted < 0 ? count : wanted + 1}`;

    /** @param {number} face */
    const tap = (face) => {
      if (wanted === count) this.#release = face;
      else if (wanted >= 0) this.#dice.push(face);
    };
    const keys = Array.from({ length: sides }, (_, index) => index + 1).map((face) =>
      this.#control(die(face, { release }), `face-${face}`, () => tap(face), {
        "aria-label": `${name}: ${face}`,
        "data-repeat": true,
      }),
    );
    return h(
      "div",
      { class: "faces", role: "group", "aria-label": "Tap each face that you rolled" },
      keys,
    );
  }

  #recordRow() {
    const back = () => {
      if (this.#release) this.#release = 0;
      else this.#dice = this.#shownDice.filter(Boolean).slice(0, -1);
    };
    const record = () => this.#send({ dice: this.#shownDice, release: this.#release || undefined });
    return h(
      "div",
      { class: "tabs" },
      this.#control("Back", "back", back, { "data-repeat": true }),
      button("Record throw", record, { class: "primary", disabled: this.#wanted >= 0 }),
    );
  }

  /** Offered only on an empty pad, well away from Record, and it asks first. */
  #rollRow() {
    if (this.#dice.length || this.#release) return null;
    const ask = (/** @type {boolean} */ isAsking) => () => (this.#isAskingToRoll = isAsking);
    if (!this.#isAskingToRoll) {
      return this.#control("No dice? Roll for me…", "roll", ask(true), { class: "quiet" });
    }
    return h(
      "div",
      { class: "notice" },
      h("span", { role: "status" }, ROLL_WARNING),
      this.#control("Use my dice", "roll", ask(false)),
      button("Roll for me", () => this.#send({})),
    );
  }

  /** @param {object} faces With none, the service rolls. */
  async #send(faces) {
    const { session } = this;
    const { choices, number } = this.next;
    // This pad is about to be replaced by the next thrower's.
    session.arena.turn.focus();
    // On a phone, reaching the pad has scrolled away the place where the result will show.
    session.arena.tray.scrollIntoView({ block: "nearest" });
    const body = { ...choices[this.#choice], ...faces, wind: this.#wind, number };
    if (await session.send("throws", body)) pads.delete(keyOf(session, this.next));
  }
}
