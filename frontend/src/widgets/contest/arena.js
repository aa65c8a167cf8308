// Lays out everything that is on show during a contest, and draws it from the session's state.

import { fill, h } from "../../dom.js";
import { isOn } from "./aids.js";
import { WinBars } from "./bars.js";
import { updateBests } from "./bests.js";
import { Field } from "./field.js";
import { scoreSheet } from "./sheet.js";
import { TitleFlag } from "./title.js";
import { toolRow } from "./tools.js";
import { emptyTray, rollTray, thrownTray } from "./tray.js";
import { Turn } from "./turn.js";
import * as say from "./words.js";

/** @import { Contest, ContestThrow } from "../../api.js" */
/** @import { PersonalBest } from "./bests.js" */
/** @import { PanelName } from "./extras/panel.js" */
/** @import { Sound } from "./extras/sounds.js" */
/** @import { Session } from "./session.js" */

const OFFLINE = "Connection lost. Your throws are safe, and this page will catch up by itself.";
const BUZZ_MS = [120, 80, 120];

export class Arena {
  tray = h("div", { class: "tray" });
  /** @type {Map<number, PersonalBest>} */
  bests = new Map();
  #overlay = h("div", { class: "overlay" });
  #confetti = h("div", { class: "overlay confetti" });
  #bulletins = h("div");
  #offline = h("div", { role: "alert" });
  #verdicts = h("div");
  #sheet = h("div", { part: "scoreboard" });
  #tools = h("div", { class: "row tools no-print" });
  #panelPlace = h("div");
  #announcer = h("p", { class: "sr-only", role: "status", "aria-live": "polite" });
  /** @type {import("./extras/panel.js").Panel | undefined} */
  #panel;
  #title = new TitleFlag();
  #isClosed = false;

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    this.field = new Field(session.game);
    this.bars = new WinBars(session);
    this.turn = new Turn(session);
  }

  /** Puts the arena in the widget. */
  open() {
    const { widget } = this.session;
    const hadFocus = widget.root.activeElement;
    const stadium = h("div", { class: "stadium" }, this.field.node, this.#overlay, this.#confetti);
    const stage = h(
      "div",
      { class: "stage", part: "stage" },
      stadium,
      this.bars.strip,
      this.#bulletins,
      this.#offline,
      this.tray,
    );
    fill(
      widget.main,
      h(
        "div",
        { class: "arena" },
        h("div", { class: "stack" }, stage, this.turn.node, this.#verdicts),
        h("div", { class: "stack" }, this.#sheet, this.bars.node, this.#tools),
      ),
      this.#panelPlace,
      this.#announcer,
    );
    this.draw();
    if (!hadFocus) return;
    this.turn.focus();
    stadium.scrollIntoView({ block: "nearest" });
  }

  close() {
    this.#isClosed = true;
    this.#title.close();
  }

  /** Draws everything. */
  draw = () => {
    if (this.#isClosed) return;
    const { session } = this;
    const { contest, widget } = session;
    const hadFocus = widget.root.activeElement;
    const finish = !contest.next && widget.parts.get("finish", this.draw);
    this.bests = updateBests(session);

    this.#drawStage(finish && finish.podium(contest));
    this.drawBars();
    this.turn.draw();
    fill(this.#verdicts, finish && finish.verdicts(session));
    fill(this.#sheet, scoreSheet(contest));
    fill(this.#tools, toolRow(session));
    this.#panel?.draw();
    this.#title.show(this.#isMyTurn && `Your turn, ${contest.athletes[session.me].name}!`);
    if (isOn(widget, "sound")) widget.parts.get("sounds");
    if (hadFocus && !widget.root.activeElement) this.turn.focus();
  };

  drawBars() {
    this.bars.draw();
  }

  /** Not `disabled`, which would drop the keyboard's focus at every throw. */
  drawBusy() {
    this.turn.node.setAttribute("aria-disabled", `${this.session.isBusy}`);
  }

  drawConnection() {
    const { isOffline } = this.session;
    // An alert that is filled again is read out again.
    if (isOffline === this.#offline.hasChildNodes()) return;
    fill(this.#offline, isOffline && h("p", { class: "bulletin" }, OFFLINE));
  }

  /** Fetches what news will need, while its throws are in the air. @param {Contest} contest */
  prepareFor(contest) {
    if (!contest.next) this.session.widget.parts.get("finish");
  }

  /** Rolls a throw's dice and flies the implement. @param {ContestThrow} thrown */
  perform(thrown) {
    const { contest, game } = this.session;
    this.play("roll");
    return Promise.all([
      rollTray(this.tray, thrown, contest, game),
      this.field.fly(thrown, contest),
    ]);
  }

  /** Marks the change that has just been drawn, in words, sound and confetti. */
  react() {
    const { previous, contest, game, me } = this.session;
    const hasFinished = previous.next && !contest.next;
    const last = contest.throws.length > previous.throws.length && contest.throws.at(-1);
    const best = this.#callBest();
    const words = [say.commentary(previous, contest, game), best];
    this.#announcer.textContent = words.filter(Boolean).join(". ");

    if (hasFinished || best) this.#celebrate();
    else if (last) this.play(last.foul ? "foul" : "land");

    if (this.#isMyTurn && previous.next?.athlete !== me) {
      this.play("turn");
      // A browser objects to a buzz before the player's first tap.
      if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
    }
    if (!previous.next !== !contest.next) this.#panel?.close();
  }

  /** @param {Sound} sound */
  play(sound) {
    const { widget } = this.session;
    if (isOn(widget, "sound")) widget.parts.get("sounds", () => this.play(sound))?.play(sound);
  }

  /** @param {PanelName} name */
  openPanel(name) {
    const part = this.session.widget.parts.get("panel", () => this.openPanel(name));
    if (!part || this.#isClosed) return;
    this.#panel ??= new part.Panel(this.session, this.#panelPlace);
    this.#panel.open(name);
  }

  /** Whether this device is one athlete, who is to throw. */
  get #isMyTurn() {
    return this.session.contest.next?.athlete === this.session.me;
  }

  /** @param {Node | false | undefined} podium */
  #drawStage(podium) {
    const { contest, previous, game, me } = this.session;
    const last = contest.throws.at(-1);
    const target = say.target(contest, game, me);
    const series = say.seriesScore(contest);
    const call = contest.next && (this.#callBest() || say.newLeader(previous, contest));

    this.field.draw(contest);
    fill(this.tray, last ? thrownTray(last, contest, game) : emptyTray(contest, game));
    fill(
      this.#overlay,
      h("span", { class: "chip round" }, say.stage(contest)),
      h("span", { class: target ? "chip target" : "chip" }, target || game.name),
      !!call && h("p", { class: "chip lead" }, call),
      this.#isMyTurn && h("p", { class: "chip your-turn" }, "Your turn!"),
      podium,
    );
    fill(
      this.#bulletins,
      !!series && h("p", { class: "series" }, series),
      say
        .bulletins(contest, game)
        .map(({ kind, text }) => h("p", { class: `bulletin ${kind}` }, text)),
    );
  }

  /** Calls a personal best, if the throw that has just landed set one. */
  #callBest() {
    const { contest, previous } = this.session;
    const last = contest.throws.at(-1);
    const own = last && this.bests.get(last.athlete);
    const before = previous.standings.find(({ athlete }) => athlete === last?.athlete);
    return own?.isNew && (before?.best ?? 0) < own.best ? "Personal best!" : "";
  }

  #celebrate() {
    const finish = this.session.widget.parts.get("finish", () => this.#celebrate());
    if (!finish) return;
    finish.throwConfetti(this.#confetti);
    this.play("fanfare");
  }
}
