import { animate, fill, h } from "../../dom.js";
import { isolated, metres } from "../../format.js";
import { diceView, rollDice } from "../../views/dice.js";
import { Controls } from "./controls.js";
import { Field } from "./field.js";
import { WinBars, scoreSheet } from "./scoreboard.js";
import * as say from "./words.js";
import { badge, hasChoice, optionOf } from "./words.js";

/** @import { Contest, ContestThrow } from "../../types.js" */
/** @import { Session } from "./session.js" */

/** Everything that is on show during a contest. */
export class Arena {
  #overlay = h("div", { class: "overlay" });
  #bulletins = h("div");
  tray = h("div", { class: "tray" });
  #sheet = h("div");
  #offline = h("div", { role: "alert" });
  #announcer = h("p", { class: "sr-only", role: "status", "aria-live": "polite" });

  /** @param {Session} session */
  constructor(session) {
    const { widget, game } = (this.session = session);
    const hadFocus = widget.root.activeElement;
    const field = (this.field = new Field(game));
    const bars = (this.bars = new WinBars(session));
    const controls = (this.controls = new Controls(session));
    const stadium = h("div", { class: "stadium" }, field.node, this.#overlay);
    const show = h(
      "div",
      { class: "stage" },
      stadium,
      bars.strip,
      this.#bulletins,
      this.#offline,
      this.tray,
    );
    fill(
      widget.body,
      h(
        "div",
        { class: "arena" },
        h("div", { class: "stack" }, show, controls.node),
        h("div", { class: "stack" }, this.#sheet, bars.node, controls.tools),
      ),
      controls.panel,
      this.#announcer,
    );
    this.draw();
    if (!hadFocus) return;
    controls.heading.focus({ preventScroll: true });
    stadium.scrollIntoView({ block: "nearest" });
  }

  /** @param {Contest} [before] What was on show, if this is news. */
  draw(before) {
    const { contest, game } = this.session;
    const { next } = contest;
    const target = say.toBeat(contest, game);
    const lead = before && say.newLeader(before, contest);
    this.#drawThrows(contest);
    this.field.prepare(contest);
    this.controls.draw();
    fill(
      this.#bulletins,
      say
        .bulletins(contest, game)
        .map(([kind, text]) => h("p", { class: `bulletin ${kind}` }, text)),
    );
    fill(
      this.#overlay,
      h("span", { class: "chip round" }, say.stage(contest)),
      h("span", { class: target ? "chip target" : "chip" }, target || game.name),
      next ? lead && h("p", { class: "chip lead" }, lead) : this.#podium(),
    );
    if (!before) return;

    this.#announcer.textContent = say.commentary(before, contest, game);
    if (!before.next !== !next) fill(this.controls.panel);
    if (before.next && !next) this.#celebrate();
  }

  /** @param {Contest} contest */
  #drawThrows(contest) {
    const last = contest.throws.at(-1);
    this.field.mark(contest);
    this.bars.update(contest.throws.length);
    fill(this.#sheet, scoreSheet(contest));
    if (!last) return this.#invite();
    this.#fillTray(last, true);
  }

  /**
   * Shows a throw that another follows at once.
   * @type {(contest: Contest, coming: ContestThrow) => void}
   */
  drawPartWay(contest, { athlete }) {
    this.#drawThrows(contest);
    this.#announcer.textContent = say.lastThrow(contest);
    this.controls.heading.textContent = `${contest.athletes[athlete].name} is throwing…`;
  }

  /** Rolls the dice and flies the implement. @param {ContestThrow} thrown */
  perform(thrown) {
    this.#fillTray(thrown, false);
    return Promise.all([rollDice(this.tray), this.field.fly(thrown, this.session.contest)]);
  }

  /** @param {boolean} offline */
  showOffline(offline) {
    const text = "Connection lost. Your throws are safe, and this page will catch up by itself.";
    if (offline === this.#offline.hasChildNodes()) return;
    fill(this.#offline, offline && h("p", { class: "bulletin" }, text));
  }

  /** @type {(thrown: ContestThrow, landed: boolean) => void} */
  #fillTray(thrown, landed) {
    const { contest, game } = this.session;
    const athlete = contest.athletes[thrown.athlete];
    const choice = hasChoice(game) && optionOf(game, thrown)?.label;
    fill(
      this.tray,
      diceView(thrown, game.dice),
      h(
        "div",
        { class: thrown.foul ? "outcome foul" : "outcome" },
        h(
          "p",
          { class: "who" },
          badge(athlete),
          h("bdi", {}, athlete.name),
          choice && h("small", {}, choice),
        ),
        h("strong", {}, landed && say.result(thrown)),
        h("p", { class: "working" }, landed && thrown.working),
      ),
    );
  }

  #invite() {
    const { contest, game } = this.session;
    const dice = Array(optionOf(game, game.default_choice)?.dice).fill(0);
    const order = contest.athletes.map(({ name }) => isolated(name)).join(", ");
    const text = h(
      "p",
      { class: "order" },
      contest.order === "random" ? "The draw: " : "The order: ",
      h("b", {}, order),
    );
    fill(
      this.tray,
      diceView({ dice, release: 0 }, game.dice),
      h("div", { class: "outcome" }, text),
    );
  }

  #podium() {
    const { contest } = this.session;
    const { best } = contest.standings[0];
    const how = [best && metres(best), contest.throw_off && "after a throw-off"].filter(Boolean);
    return h(
      "p",
      { class: "winner" },
      h("span", { "aria-hidden": "true" }, "🏆"),
      h("strong", {}, say.headline(contest)),
      how.join(", "),
    );
  }

  #celebrate() {
    for (let index = 0; index < 60; index++) {
      const style = { background: `hsl(${index * 47} 100% 70%)`, left: `${Math.random() * 100}%` };
      const piece = h("i", { style });
      const transform = `translateX(${Math.random() * 80 - 40}px) rotate3d(1, 2, 1, 3turn)`;
      const timing = { duration: 1500 + Math.random() * 1200, delay: index * 20 };
      this.#overlay.append(piece);
      animate(piece, [{ top: "105%", transform }], timing).then(() => piece.remove());
    }
  }
}
