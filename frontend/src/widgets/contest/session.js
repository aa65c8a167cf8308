import { Problem, get, newKey, pause, post } from "../../client.js";
import { Arena } from "./arena.js";
import { follow } from "./live.js";

/** @import { Contest, Game, Seat } from "../../types.js" */
/** @import ContestWidget from "../contest.js" */

const READING_MS = 1100;
const LATE_MS = 20000;
const MOST_REPLAYED = 6;

/** One device at one contest: it sends moves, and shows what happens in the order it happened. */
export class Session {
  #shown = Promise.resolve();
  #unshown = 0;
  /** The version that a move on its way was made at. @type {number | null} */
  #movedAt = null;
  #left = new AbortController();
  #version;
  #heardAt = Date.now();

  /**
   * @param {ContestWidget} widget
   * @param {Seat} seat
   * @param {Game} game
   * @param {Contest} contest
   * @param {AbortSignal} signal
   */
  constructor(widget, seat, game, contest, signal) {
    this.widget = widget;
    this.seat = seat;
    this.game = game;
    this.contest = contest;
    this.path = `contests/${contest.id}`;
    this.isHost = Boolean(seat.token) && seat.entry == null;
    this.signal = AbortSignal.any([signal, this.#left.signal]);
    this.#version = contest.version;
    this.arena = new Arena(this);
    follow(contest.id, (news) => this.#hear(news), this.signal);
  }

  /** @param {number} athlete */
  actsFor(athlete) {
    const { entry } = this.contest.athletes[athlete];
    return this.isHost || (Boolean(this.seat.token) && entry === this.seat.entry);
  }

  /** @type {(action: string, body: object, key?: string) => Promise<void>} */
  async send(action, body, key = newKey()) {
    const { widget, seat, signal } = this;
    const version = (this.#movedAt = this.#version);
    widget.clearError();
    this.#showBusy();
    const path = `${this.path}/${action}`;
    const news = await post(path, body, { token: seat.token, key, signal }).catch((error) => error);
    if (news.status === 409) this.#hear(await get(this.path).catch((error) => error));
    if (signal.aborted) return;
    if (!(news instanceof Problem) || news.status === 404) this.#hear(news);
    else if (news.status === 401 || news.status === 403) {
      const message = "This link does not let you do that. Ask the host for your own link.";
      widget.showError(message, () => widget.sit({ id: seat.id }), "Just watch");
    } else if (version === this.#version) {
      // Had the contest moved on, the page would be showing that instead.
      widget.showError(news, news.isTemporary ? () => this.send(action, body, key) : undefined);
    }
    if (this.#movedAt === version) this.#movedAt = null;
    this.#showBusy();
  }

  /** @param {Contest | Problem} news */
  #hear(news) {
    const { widget, seat, signal } = this;
    if (signal.aborted) return;
    this.arena.showOffline(news instanceof Problem);
    if (news instanceof Problem) {
      if (news.status !== 404) return;
      this.#left.abort();
      return widget.showGone();
    }
    const id = news.rematch ?? news.id;
    if (id !== seat.id) return widget.sit({ ...seat, id });
    // An older version is a late answer or, long after, a store that lost a write in a failover.
    const late = news.version < this.#version && Date.now() < this.#heardAt + LATE_MS;
    if (late || news.version === this.#version) return;
    this.#version = news.version;
    this.#heardAt = Date.now();
    widget.clearError();
    this.#showBusy(1);
    this.#shown = this.#shown.then(() => this.#show(news)).finally(() => this.#showBusy(-1));
  }

  /** @param {Contest} contest */
  async #show(contest) {
    const before = this.contest;
    const fresh = contest.throws.slice(before.throws.length);
    for (const [index, thrown] of fresh.entries()) {
      const left = fresh.length - index - 1;
      const replayed = left < MOST_REPLAYED && !document.hidden;
      if (replayed) await this.arena.perform(thrown);
      if (this.signal.aborted) return;
      if (!left) break;
      // Computers answer in the same write, and each of their throws gets its moment.
      this.widget.emit("throw", contest);
      if (!replayed) continue;
      const throws = contest.throws.slice(0, thrown.number);
      this.arena.drawPartWay({ ...before, throws }, fresh[index + 1]);
      await pause(READING_MS);
    }
    if (this.signal.aborted) return;
    this.contest = contest;
    this.arena.draw(before);
    if (fresh.length) this.widget.emit("throw", contest);
    if (before.next && !contest.next) this.widget.emit("finished", contest);
  }

  #showBusy(change = 0) {
    this.#unshown += change;
    this.arena.controls.setBusy(this.#unshown > 0 || this.#movedAt === this.#version);
  }
}
