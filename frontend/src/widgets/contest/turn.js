// Whose turn it is, and the moves that this device can make.

import { button, fill, h } from "../../dom.js";
import { percent } from "../../format.js";
import { isOn } from "./aids.js";
import { badge } from "./athlete.js";
import { optionOf } from "./choices.js";
import { panelButton } from "./tools.js";
import { headline, waiting } from "./words.js";

/** @import { Next } from "../../api.js" */
/** @import { Child } from "../../dom.js" */
/** @import { Session } from "./session.js" */

export class Turn {
  #heading = h("h2", { tabindex: -1 });
  #aside = h("div", { class: "row" });
  #moves = h("div", { class: "moves" });
  #note = h("div", { "aria-live": "polite" });
  node = h(
    "div",
    { class: "turn", role: "group" },
    h("div", { class: "row" }, this.#heading, this.#aside),
    this.#moves,
    this.#note,
  );
  /** The turn that the host has chosen to take for somebody else. @type {Next | null} */
  #helpingWith = null;
  /** The turn for which a hint was asked. @type {Next | null} */
  #hintedFor = null;

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    const blockWhileBusy = (/** @type {Event} */ event) => {
      if (session.isBusy) event.stopPropagation();
    };
    this.node.addEventListener("click", blockWhileBusy, { capture: true });
  }

  focus() {
    this.#heading.focus({ preventScroll: true });
  }

  draw = () => {
    const { session } = this;
    const { contest, widget } = session;
    const { next, athletes, version } = contest;
    const canThrow = next && (session.playsFor(next.athlete) || next === this.#helpingWith);
    const canHint = canThrow && next.choices.length > 1 && isOn(widget, "hints");
    const askForHint = () => {
      this.#hintedFor = next;
      this.draw();
    };

    fill(this.#heading, next && badge(athletes[next.athlete]), h("span", {}, headline(contest)));
    fill(
      this.#aside,
      this.#canUndo &&
        button("Undo", () => session.send("undo", { version }), { "data-key": "undo" }),
      canHint && button("Hint", askForHint, { "data-key": "hint" }),
    );
    if (!next) fill(this.#moves, this.#afterTheFinish());
    else fill(this.#moves, canThrow ? this.#throws(next) : this.#whileWaiting(next));

    const wantsHint = canHint && next === this.#hintedFor;
    fill(
      this.#note,
      wantsHint && widget.parts.get("hint", this.draw)?.hintView(session),
      this.#canRematch && this.#canUndo && h("small", {}, "A rematch ends Undo."),
    );
  };

  get #canRematch() {
    const { contest, isHost, widget } = this.session;
    return !contest.next && isHost && !widget.managed;
  }

  /** A class's contest has no series and no host, so there a pupil takes back their own throw. */
  get #canUndo() {
    const { contest, isHost } = this.session;
    const last = contest.throws.at(-1);
    const isOwnInClass = !contest.series && last && this.session.playsFor(last.athlete);
    return contest.can_undo && (isHost || isOwnInClass);
  }

  #afterTheFinish() {
    const { session } = this;
    const rematch = () => session.send("rematch", {});
    return [
      this.#canRematch && button("Rematch", rematch, { class: "primary", "data-key": "again" }),
      panelButton(session, "Review", "review"),
    ];
  }

  /**
   * @param {Next} next
   * @returns {Child}
   */
  #whileWaiting(next) {
    const { session } = this;
    const { contest, seat, widget } = session;
    const thrower = contest.athletes[next.athlete];
    const notice = (/** @type {Child[]} */ ...content) => h("p", { class: "waiting" }, content);

    if (seat.role === "group" && seat.entry === undefined) {
      return widget.parts.get("who", this.draw)?.question(session);
    }
    if (thrower.computer) return notice(h("bdi", {}, thrower.name), " is throwing…");

    const help = () => {
      this.#helpingWith = next;
      this.draw();
      this.focus();
    };
    return notice(
      h("span", {}, waiting(contest, session.me)),
      session.isHost && button(`Throw for ${thrower.name}…`, help, { "data-key": "help" }),
    );
  }

  /**
   * A button for each choice, or the pad for real dice.
   * @param {Next} next
   */
  #throws(next) {
    const { session } = this;
    const { choices, number } = next;
    const { contest, game, widget } = session;
    const prospects = (/** @type {number} */ index) =>
      isOn(widget, "hints") && prospectsView(next, index);
    if (contest.dice === "physical") {
      return widget.parts.get("pad", this.draw)?.padView(session, next, prospects);
    }

    return choices.map((choice, index) => {
      const label = (choices.length > 1 && optionOf(game, choice)?.label) || "Throw";
      const chances = prospects(index);
      const throwButton = button(label, () => session.send("throws", { ...choice, number }), {
        class: "primary",
        "aria-describedby": chances && chances.id,
        "data-key": label,
      });
      return h("div", { class: "choice" }, throwButton, chances);
    });
  }
}

/**
 * A choice's chances of a foul and of taking the lead.
 * @param {Next} next
 * @param {number} index Of the choice, among the thrower's.
 */
function prospectsView(next, index) {
  const { foul, lead } = next.prospects[index];
  return h(
    "small",
    { class: "prospects", id: `prospects-${index}` },
    h("span", { title: foul.fraction }, `Foul ${percent(foul.value)}`),
    " ",
    !next.leads && h("span", { title: lead.fraction }, `Lead ${percent(lead.value)}`),
  );
}
