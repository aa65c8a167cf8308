import { button, fill, h } from "../../dom.js";
import { isOn, toggle } from "./bars.js";
import { badge, headline, optionOf } from "./words.js";

/** @import { Child, Next } from "../../types.js" */
/** @import { Session } from "./session.js" */
/** @typedef {(session: Session, place: HTMLElement) => any} Extra */

/** The buttons. Whatever not every contest needs is in extras/, and loads when it is asked for. */
export class Controls {
  heading = h("h2", { tabindex: -1 });
  #moves = h("div", { class: "moves" });
  #aside = h("div", { class: "row" });
  #hint = h("div", { "aria-live": "polite" });
  node = h(
    "div",
    { class: "turn" },
    h("div", { class: "row" }, this.heading, this.#aside),
    this.#hint,
    this.#moves,
  );
  tools = h("div", { class: "row tools" });
  panel = h("div");

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
  }

  draw() {
    const { session } = this;
    const { contest, widget, seat, isHost } = session;
    const { next } = contest;
    const hadFocus = widget.root.activeElement;
    const mine = next && session.actsFor(next.athlete);
    const playing =
      next && contest.athletes.some((each, index) => !each.retired && session.actsFor(index));
    const free = !widget.managed;

    fill(
      this.heading,
      next && badge(contest.athletes[next.athlete]),
      h("span", {}, headline(contest)),
    );
    fill(this.#hint);
    fill(
      this.#aside,
      isHost && contest.can_undo && this.#move("Undo", "undo", { version: contest.version }, ""),
      mine &&
        next.choices.length > 1 &&
        isOn(widget, "hints") &&
        this.#extra("Hint", "hint", this.#hint),
    );
    if (mine) this.#offer(next);
    else if (next)
      fill(
        this.#moves,
        h(
          "p",
          { class: "waiting" },
          seat.token ? "Waiting for their throw…" : "You are watching live.",
        ),
      );
    else {
      fill(
        this.#moves,
        free && isHost && this.#move("Rematch", "rematch", {}),
        this.#extra("Review", "review"),
      );
    }
    fill(
      this.tools,
      free && this.#extra("Share", "share"),
      playing && this.#extra("Retire", "retire"),
      !next && contest.fairness.checkable && this.#extra("Check the dice", "check"),
      free &&
        (playing
          ? this.#extra("New contest", "leave")
          : button("New contest", () => widget.leave())),
      h(
        "div",
        { class: "row" },
        toggle(widget, "bars", "Win bars", () => session.arena.bars.update(contest.throws.length)),
        toggle(widget, "hints", "Hints", () => this.draw()),
      ),
    );
    if (hadFocus && !widget.root.activeElement) this.heading.focus({ preventScroll: true });
  }

  /** Not `disabled`, which would drop the keyboard's focus at every throw. @param {boolean} busy */
  setBusy(busy) {
    for (const each of this.node.querySelectorAll("button"))
      each.ariaDisabled = busy ? "true" : null;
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
    return button(label, () => this.session.send(action, body), { class: kind, "data-key": label });
  }

  /** @type {(label: string, name: string, place?: HTMLElement) => Child} */
  #extra(label, name, place = this.panel) {
    return button(label, () => this.#load(name, place), { "data-key": label });
  }

  /** @type {(name: string, place: HTMLElement) => Promise<void>} */
  async #load(name, place) {
    const { widget, contest } = this.session;
    try {
      await widget.adopt("contest-extras");
      const { show } = await import(`./extras/${name}.js`);
      if (contest === this.session.contest) await show(this.session, place);
    } catch (error) {
      widget.showError(error, () => this.#load(name, place));
    }
  }
}
