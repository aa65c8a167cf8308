import { button, fill, h, stepButton } from "../../dom.js";
import { isOn, toggle } from "./scoreboard.js";
import { badge, hasChoice, headline, optionOf } from "./words.js";

/** @import { Child, Next } from "../../types.js" */
/** @import { Session } from "./session.js" */
/** @typedef {(session: Session, place: HTMLElement) => any} Extra */

/** The buttons, and the panels that they open. */
export class Controls {
  heading = h("h2", { tabindex: -1 });
  #moves = h("div", { class: "moves" });
  #aside = h("div", { class: "row" });
  #hint = h("div", { "aria-live": "polite" });
  node = h(
    "div",
    { class: "turn", role: "group" },
    h("div", { class: "row" }, this.heading, this.#aside),
    this.#moves,
    this.#hint,
  );
  tools = h("div", { class: "row tools" });
  panel = h("div");
  #busy = false;

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    const block = (/** @type {Event} */ event) => this.#busy && event.stopPropagation();
    this.node.addEventListener("click", block, { capture: true });
  }

  draw() {
    const { contest, widget, isHost } = this.session;
    const { next, athletes, version } = contest;
    const hadFocus = widget.root.activeElement;
    const mine = next && this.session.actsFor(next.athlete);
    const me = next && athletes.find((each, index) => !each.retired && this.session.actsFor(index));
    const hintable = mine && next.choices.length > 1 && isOn(widget, "hints");
    const rematch = isHost && !widget.managed && this.#move("Rematch", "rematch", {});
    const waiting = me ? `Wait for your turn, ${me.name}.` : "You are watching live.";

    fill(this.heading, next && badge(athletes[next.athlete]), h("span", {}, headline(contest)));
    fill(this.#hint);
    fill(
      this.#aside,
      isHost && contest.can_undo && this.#move("Undo", "undo", { version }, ""),
      hintable && this.#extra("Hint", "hint", this.#hint),
    );
    if (mine) this.#offer(next);
    else if (next) fill(this.#moves, h("p", { class: "waiting" }, waiting));
    else fill(this.#moves, rematch, this.#extra("Review", "review"));
    this.#drawTools(Boolean(me));
    if (hadFocus && !widget.root.activeElement) this.heading.focus({ preventScroll: true });
  }

  /** Not `disabled`, which would drop the keyboard's focus at every throw. @param {boolean} busy */
  setBusy(busy) {
    this.#busy = busy;
    this.node.ariaDisabled = `${busy}`;
  }

  /** @param {boolean} playing Whether this device still has an athlete in the contest. */
  #drawTools(playing) {
    const { contest, game, widget } = this.session;
    const leave = () => (playing ? this.#load("leave", this.panel) : widget.leave());
    fill(
      this.tools,
      !widget.managed && this.#extra("Share", "share"),
      playing && this.#extra("Retire", "retire"),
      !contest.next && contest.fairness.checkable && this.#extra("Check the dice", "check"),
      !widget.managed && button("New contest", leave, { "data-key": "leave" }),
      h(
        "div",
        { class: "row" },
        toggle(widget, "bars", "Win bars", () => this.session.arena.bars.update()),
        hasChoice(game) && toggle(widget, "hints", "Hints", () => this.draw()),
      ),
    );
  }

  /** @param {Next} next */
  #offer({ choices, number }) {
    const { contest, game } = this.session;
    if (contest.dice === "physical") return void this.#load("pad", this.#moves);
    const buttons = choices.map((choice) => {
      const label = choices.length > 1 && optionOf(game, choice)?.label;
      return this.#move(label || "Throw", "throws", { ...choice, number });
    });
    fill(this.#moves, buttons);
  }

  /** @type {(label: string, action: string, body: object, kind?: string) => Child} */
  #move(label, action, body, kind = "primary") {
    const send = () => this.session.send(action, body);
    return stepButton(label, send, { class: kind, "data-key": label });
  }

  /** @type {(label: string, name: string, place?: HTMLElement) => Child} */
  #extra(label, name, place = this.panel) {
    return button(label, () => this.#load(name, place), { "data-key": label });
  }

  /** @type {(name: string, place: HTMLElement) => Promise<void>} */
  async #load(name, place) {
    const { widget } = this.session;
    widget.clearError();
    try {
      const { show } = await widget.extra(name);
      await show(this.session, place);
    } catch (error) {
      widget.showError(error, () => this.#load(name, place));
    }
  }
}
