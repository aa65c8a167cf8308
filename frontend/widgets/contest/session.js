import { Problem, get, newKey, pause, post } from "../../client.js";
import { Arena } from "./arena.js";
import { follow } from "./live.js";

/** @import { Contest, Game, Seat } from "../../types.js" */
/** @import ContestWidget from "../contest.js" */

const READING_MS = 1100;
const MOST_REPLAYED = 6;

/** One device at one contest: it sends moves, and shows what happens in the order it happened. */
export class Session {
  #shown = Promise.resolve();
  #busy = 0;
  #offline = false;
  #left = new AbortController();
  #version;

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

  /** Resolves once all the news so far is on show. */
  settled() {
    return this.#shown;
  }

  /** @type {(action: string, body: object, key?: string) => Promise<void>} */
  async send(action, body, key = newKey()) {
    if (this.#busy) return;
    const { widget, seat, signal } = this;
    const version = this.#version;
    widget.clearError();
    this.#wait(1);
    const path = `${this.path}/${action}`;
    const news = await post(path, body, { token: seat.token, key, signal }).catch((error) => error);
    if (signal.aborted) return;
    if (!(news instanceof Problem) || news.status === 404) this.#hear(news);
    else if (news.status === 401 || news.status === 403) {
      const message = "This link does not let you do that. Ask the host for your own link.";
      widget.showError(message, () => widget.sit({ id: seat.id }), "Just watch");
    } else if (version === this.#version) {
      // No news has overtaken the move, so it still needs an answer.
      if (news.status === 409) this.#hear(await get(this.path).catch((error) => error));
      widget.showError(news, news.passing ? () => this.send(action, body, key) : undefined);
    }
    this.#wait(-1);
  }

  /** @param {Contest | Problem} news */
  #hear(news) {
    const { widget } = this;
    if (news instanceof Problem) {
      if (news.status === 404) {
        this.#left.abort();
        widget.showGone();
      } else this.arena.showOffline((this.#offline = true));
      return;
    }
    if (this.#offline) this.arena.showOffline((this.#offline = false));
    if (news.rematch || news.id !== this.seat.id) {
      return widget.sit({ ...this.seat, id: news.rematch ?? news.id });
    }
    if (news.version <= this.#version) return;
    this.#version = news.version;
    widget.clearError();
    this.#wait(1);
    this.#shown = this.#shown.then(() => this.#show(news)).finally(() => this.#wait(-1));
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
      this.arena.drawThrows({ ...before, throws: contest.throws.slice(0, thrown.number) });
      await pause(READING_MS);
    }
    if (this.signal.aborted) return;
    this.contest = contest;
    this.arena.draw(before);
    if (fresh.length) this.widget.emit("throw", contest);
    if (before.next && !contest.next) this.widget.emit("finished", contest);
  }

  /** @param {number} change */
  #wait(change) {
    this.arena.controls.setBusy((this.#busy += change) > 0);
  }
}
