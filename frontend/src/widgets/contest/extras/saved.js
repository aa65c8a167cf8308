// The list of this device's other contests, with whose turn it is in each.

import { getGame } from "../../../client.js";
import { button, fill, h } from "../../../dom.js";
import { isolated, listed } from "../../../format.js";
import savedStyles from "../../../styles/widgets/contest/saved.css";
import { readLatest } from "../service.js";
import { headline, seriesScore, stage } from "../words.js";

/** @import { Contest } from "../../../api.js" */
/** @import ContestWidget from "../../contest.js" */
/** @import { Seat } from "../seats.js" */

export const styles = [savedStyles];

/** Each row costs a request, so older ones wait to be asked for. */
const ROWS_AT_A_TIME = 5;
const REFRESH_MS = 15_000;

/** @typedef {{contest: Contest, gameName: string}} Reading */

export class SavedContests {
  node = h("section", { class: "saved", "aria-label": "Your contests" });
  /** By token. Null if the service could not be reached. @type {Map<Seat["token"], Reading | null>} */
  #readings = new Map();
  #rows = ROWS_AT_A_TIME;

  /**
   * @param {ContestWidget} widget
   * @param {() => Seat[]} seats Reads the seats to list.
   * @param {AbortSignal} signal
   */
  constructor(widget, seats, signal) {
    this.widget = widget;
    this.seats = seats;
    this.signal = signal;

    // A finished contest is read again only when the player comes back to this tab.
    const timer = setInterval(
      () => this.#read((known) => known?.contest.next !== null),
      REFRESH_MS,
    );
    signal.addEventListener("abort", () => clearInterval(timer));
    document.addEventListener("visibilitychange", () => this.#read(() => true), { signal });
    addEventListener("storage", () => this.#readNew(), { signal });
    this.#readNew();
  }

  #readNew() {
    return this.#read((known) => !known);
  }

  /** @param {(known: Reading | null | undefined) => boolean} isDue */
  async #read(isDue) {
    if (document.hidden) return;
    const due = this.seats()
      .slice(0, this.#rows)
      .filter(({ token }) => isDue(this.#readings.get(token)));
    if (!due.length) return;
    const count = this.seats().length;
    await Promise.all(due.map((seat) => this.#readSeat(seat)));
    if (this.signal.aborted) return;
    this.#draw();
    // Expired contests have made room for older ones.
    if (this.seats().length < count) this.#readNew();
  }

  /** @param {Seat} seat */
  async #readSeat(seat) {
    const { widget, signal } = this;
    const known = this.#readings.get(seat.token);
    try {
      const contest = await readLatest(seat.id, false, signal);
      if (!contest) return widget.seats.forget(seat);
      // The contests before a rematch expire sooner than it does.
      if (contest.id !== seat.id) widget.seats.update({ ...seat, id: contest.id });
      const gameName =
        known?.gameName ?? (await getGame(contest.game, contest.variations, signal)).name;
      this.#readings.set(seat.token, { contest, gameName });
    } catch {
      this.#readings.set(seat.token, null);
    }
  }

  #draw() {
    const seats = this.seats();
    const showMore = () => {
      this.#rows += ROWS_AT_A_TIME;
      this.#readNew();
    };
    fill(
      this.node,
      seats.length > 0 && h("h3", {}, "Your contests"),
      seats.length > 0 &&
        h(
          "ul",
          {},
          seats.slice(0, this.#rows).map((seat) => this.#row(seat)),
        ),
      seats.length > this.#rows && button("Show older ones", showMore, { "data-key": "older" }),
    );
  }

  /** @param {Seat} seat */
  #row(seat) {
    const reading = this.#readings.get(seat.token);
    const content = reading
      ? summary(seat, reading)
      : h("small", {}, "A contest that cannot be read just now");
    const resume = () => {
      this.widget.open(this.seats().find(({ token }) => token === seat.token) ?? seat);
      this.widget.host.scrollIntoView({ block: "start" });
    };
    const action = h("span", { class: "action" }, reading?.contest.next ? "Resume" : "Open");
    return h("li", {}, button([h("span", {}, content), action], resume, { "data-key": seat.id }));
  }
}

/**
 * @param {Seat} seat
 * @param {Reading} reading
 */
function summary({ entry, role }, { contest, gameName }) {
  const { athletes, next } = contest;
  const own = athletes.find((athlete) => athlete.entry === entry);
  const isMyTurn = own && next && athletes[next.athlete] === own;
  const names = athletes.toSorted((a, b) => a.entry - b.entry).map(({ name }) => name);
  const details = [
    gameName,
    next && stage(contest),
    seriesScore(contest),
    own && `You are ${isolated(own.name)}`,
    role === "host" && "You host",
  ];
  return [
    h("b", {}, listed(names)),
    h(
      "span",
      { class: isMyTurn ? "state due" : "state" },
      isMyTurn ? "Your turn!" : headline(contest),
    ),
    h("small", {}, details.filter(Boolean).join(" · ")),
  ];
}
