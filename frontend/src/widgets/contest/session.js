// One device at one contest. It holds the state that the arena is drawn from, sends the moves, and
// shows what happens in the order that it happened.

import { Problem, get, newKey, pause, post } from "../../client.js";
import { isOn } from "./aids.js";
import { Arena } from "./arena.js";
import { follow } from "./live.js";
import { isGone, isRefusedToken } from "./service.js";

/** @import { Contest, Game } from "../../api.js" */
/** @import ContestWidget from "../contest.js" */
/** @import { Seat } from "./seats.js" */

/** How long a throw stays on show before a computer's follows it. */
const READING_MS = 1100;
const MOST_REPLAYED = 6;

export class Session {
  /** What was on show before `contest`, to tell what has just happened. */
  previous;
  isOffline = false;
  /** The newest that we have heard. It is ahead of `contest` while throws are in the air. */
  #latest;
  #showing = Promise.resolve();
  #waitingToShow = 0;
  /** The version at which a move that is on its way was made. @type {number | null} */
  #movedAt = null;
  #stopFollowing = () => {};
  #hasEnded = false;

  /**
   * @param {ContestWidget} widget
   * @param {Seat} seat
   * @param {Game} game
   * @param {Contest} contest
   * @param {AbortSignal} signal Ends the session.
   */
  constructor(widget, seat, game, contest, signal) {
    this.widget = widget;
    this.seat = seat;
    this.game = game;
    /** The contest as it is on show. */
    this.contest = contest;
    this.previous = contest;
    this.#latest = contest;
    this.path = `contests/${contest.id}`;
    this.signal = signal;
    this.arena = new Arena(this);
    this.arena.open();
    this.listen();
    signal.addEventListener("abort", () => this.#end());
  }

  get isHost() {
    return this.seat.role === "host";
  }

  /** The index of the one athlete that this device is, or -1. */
  get me() {
    const { token, entry } = this.seat;
    return this.contest.athletes.findIndex((athlete) => token && athlete.entry === entry);
  }

  /** Whether this device holds a token for several people, and so can say which of them it is. */
  get canChooseAthlete() {
    const people = this.contest.athletes.filter(({ computer }) => !computer);
    return this.seat.role === "group" || (this.isHost && people.length > 1);
  }

  /** Whether a move is on its way, or its news is not yet on show. */
  get isBusy() {
    return this.#waitingToShow > 0 || this.#movedAt === this.#latest.version;
  }

  /** Whether this device throws for an athlete as a matter of course. @param {number} athlete */
  playsFor(athlete) {
    const isEveryone = Boolean(this.seat.token) && this.seat.entry === null;
    return !this.contest.athletes[athlete].computer && (isEveryone || athlete === this.me);
  }

  /** Whether an athlete has a throw to come. @param {number} athlete */
  isCompeting(athlete) {
    const { standings } = this.contest;
    return standings.some((each) => each.athlete === athlete && each.state === "competing");
  }

  /** The athletes that this device can retire. */
  retirable() {
    return [...this.contest.athletes.keys()].filter(
      (athlete) => this.isCompeting(athlete) && (this.isHost || this.playsFor(athlete)),
    );
  }

  /** Says who this device is. @param {Seat["entry"]} entry */
  become(entry) {
    this.seat.entry = entry;
    this.widget.seats.keep(this.seat);
    this.arena.draw();
  }

  /** Follows the contest's news, with win bars if they are now switched on. */
  listen() {
    this.#stopFollowing();
    this.#stopFollowing = follow(this.#latest, isOn(this.widget, "bars"), {
      hear: (news) => this.#hear(news),
      // After the finish, an athlete's next turn is in the rematch.
      awaitsTurn: () => this.me >= 0 && (Boolean(this.contest.next) || !this.widget.managed),
    });
  }

  /**
   * Makes a move, and shows its outcome or its refusal.
   * @param {"throws" | "retire" | "undo" | "rematch"} action
   * @param {object} body
   * @param {string} [key] The same on every try, so that the move is made once.
   * @returns {Promise<boolean>} Whether the service said that it made the move.
   */
  async send(action, body, key = newKey()) {
    const { widget, seat, signal } = this;
    const { version } = this.#latest;
    this.#movedAt = version;
    widget.clearError();
    this.arena.drawBusy();

    try {
      this.#hear(await post(`${this.path}/${action}`, body, { token: seat.token, key, signal }));
      return true;
    } catch (error) {
      await this.#explain(error, version, () => this.send(action, body, key));
      return false;
    } finally {
      if (this.#movedAt === version) this.#movedAt = null;
      this.arena.drawBusy();
    }
  }

  /**
   * @param {unknown} error Why a move failed.
   * @param {number} version At which the move was made.
   * @param {() => unknown} retry
   */
  async #explain(error, version, retry) {
    const { widget, seat } = this;
    if (this.#hasEnded) return;
    if (!(error instanceof Problem)) throw error;
    if (isGone(error)) return this.#hear(error);
    if (isRefusedToken(error)) {
      const message = "This link does not let you do that. Ask the host for your own link.";
      return widget.showError(message, () => widget.moveTo({ id: seat.id }), "Just watch");
    }
    if (error.status === 409) this.#hear(await get(this.path).catch((problem) => problem));
    // If the contest has moved on, showing that says all there is to say.
    if (this.#hasEnded || version !== this.#latest.version) return;
    widget.showError(error, error.isTemporary ? retry : undefined);
  }

  /** @param {Contest | Problem} news */
  #hear(news) {
    if (this.#hasEnded) return;
    if (isGone(news)) {
      this.#end();
      return this.widget.showGone();
    }
    this.isOffline = news instanceof Problem;
    this.arena.drawConnection();
    if (news instanceof Problem) return;

    const id = news.rematch ?? news.id;
    if (id !== this.seat.id) return this.widget.moveTo({ ...this.seat, id });

    if (news.version > this.#latest.version) this.#queue(news);
    else if (news.version === this.#latest.version) this.#addBars(news);
    else this.#checkForLoss();
  }

  /**
   * An older version is nearly always a late answer. If a fresh reading is older too, the store has
   * lost a write in a failover, and we step back with it.
   */
  async #checkForLoss() {
    const latest = this.#latest;
    const query = { include: isOn(this.widget, "bars") ? "bars" : null };
    const fresh = await get(this.path, { query }).catch(() => latest);
    if (latest === this.#latest && fresh.version < latest.version) this.#queue(fresh);
  }

  /** A move's own answer has no bars. They follow, with the same version. @param {Contest} news */
  #addBars({ bars, interim, version }) {
    if (!bars) return;
    Object.assign(this.#latest, { bars, interim });
    const { contest } = this;
    const moment = interim.find(({ after }) => after === contest.throws.length);
    if (moment && contest.version === version) contest.bars = moment.bars;
    this.arena.drawBars();
  }

  /** @param {Contest} news */
  #queue(news) {
    // A copy, as widgets share their news and this one may add bars to it.
    const contest = (this.#latest = { ...news });
    this.#waitingToShow++;
    this.widget.clearError();
    this.arena.drawBusy();
    this.arena.prepareFor(contest);
    this.#showing = this.#showing
      .then(() => this.#show(contest))
      .finally(() => {
        this.#waitingToShow--;
        this.arena.drawBusy();
      });
  }

  /** Plays out the throws that lead to a contest, and puts it on show. @param {Contest} contest */
  async #show(contest) {
    const before = this.contest;
    const announce = (/** @type {string} */ event) =>
      this.#hasEnded || this.widget.emit(event, { ...contest, bars: null });
    const fresh = contest.throws.slice(before.throws.length);
    const last = fresh.pop();

    // Computers answer in the same write, and each of their throws gets its moment.
    const momentAfter = (/** @type {number} */ number) =>
      contest.interim.slice(-MOST_REPLAYED).find(({ after }) => after === number);
    for (const thrown of fresh) {
      if (momentAfter(thrown.number) && !document.hidden) {
        await this.arena.perform(thrown);
        const throws = contest.throws.slice(0, thrown.number);
        this.#put({ ...contest, ...momentAfter(thrown.number), throws, series: before.series });
        announce("throw");
        await pause(READING_MS);
      } else announce("throw");
      if (this.#hasEnded) return;
    }

    if (last) await this.arena.perform(last);
    this.#put(contest);
    if (last) announce("throw");
    if (before.next && !contest.next) announce("finished");
  }

  /** @param {Contest} contest */
  #put(contest) {
    if (this.#hasEnded) return;
    this.previous = this.contest;
    this.contest = contest;
    this.arena.draw();
    this.arena.react();
  }

  #end() {
    this.#hasEnded = true;
    this.#stopFollowing();
    this.arena.close();
  }
}
