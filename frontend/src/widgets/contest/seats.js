// What a device keeps of its contests. docs/contest-widget.md lists the stored keys.
//
// A seat is known by its token, which lasts through rematches. So no link, tab or rematch can put
// one seat in another's place. Each change reads the list afresh, as other tabs write to it too.

import { recall, remember } from "../../storage.js";

/** @import { Draft } from "./draft.js" */

/**
 * A device's place at a contest.
 * @typedef {object} Seat
 * @property {string} id The contest's.
 * @property {string | null} [token] Without one, the device watches.
 * @property {"host" | "group" | "athlete"} [role] What the token may do, once that is known.
 *   An invitation's role is "group".
 * @property {number | null | "nobody"} [entry] The athlete that this device is, or null for
 *   everyone. It is missing until an invited player has said.
 * @property {Record<string, string>} [commitments] By contest id, the commitment that this device
 *   saw before the finish.
 */

export class Seats {
  /** @param {string | null} name From the `remember` attribute. With null, nothing is kept. */
  constructor(name) {
    this.name = name;
    this.#adoptSingleSeat();
  }

  /** Every seat, the most recently opened first. @returns {Seat[]} */
  all() {
    return this.#read("seats") ?? [];
  }

  /** The seat to resume: this tab's, or in a new tab the last one opened. @returns {Seat | null} */
  current() {
    const tab = this.#read("tab", "sessionStorage");
    return tab ? tab.seat : (this.withToken(this.#read("last")) ?? null);
  }

  /**
   * This tab's copy comes first, as two tabs may be two athletes on one invitation.
   * @param {Seat["token"]} token
   * @returns {Seat | undefined}
   */
  withToken(token) {
    const seats = [this.#read("tab", "sessionStorage")?.seat, ...this.all()];
    return seats.find((seat) => token && seat?.token === token);
  }

  /**
   * Makes a seat, or with null the set-up, what this tab and any new tab will show.
   * @param {Seat | null} seat
   */
  open(seat) {
    this.#write("last", seat?.token ?? null);
    this.#write("tab", { seat }, "sessionStorage");
    if (seat) this.#write("seats", [this.#merged(seat), ...this.#without(seat)]);
  }

  /** A tab that has not said who the device is takes another's word. @param {Seat} seat */
  adoptEntry(seat) {
    seat.entry ??= this.#stored(seat)?.entry ?? seat.entry;
  }

  /** Stores a change to the seat that this tab has. @param {Seat} seat */
  keep(seat) {
    if (!seat.token) return;
    this.#write("tab", { seat }, "sessionStorage");
    this.update(seat);
  }

  /** Stores a change to any seat in the list. @param {Seat} seat */
  update(seat) {
    const seats = this.all().map((each) => (each.token === seat.token ? this.#merged(seat) : each));
    this.#write("seats", seats);
  }

  /** @param {Seat} seat */
  forget(seat) {
    this.#write("seats", this.#without(seat));
  }

  /** Whether the seat is really stored: a browser may refuse. @param {Seat} seat */
  holds(seat) {
    return Boolean(this.#stored(seat));
  }

  /** @returns {Draft | null} */
  draft() {
    return this.#read("draft");
  }

  /** @param {Draft} draft */
  keepDraft(draft) {
    this.#write("draft", draft);
  }

  /** @param {Seat} seat */
  #stored(seat) {
    return this.all().find(({ token }) => token === seat.token);
  }

  /** @param {Seat} seat */
  #without(seat) {
    return this.all().filter(({ token }) => token !== seat.token);
  }

  /** The seat, with any commitment that another tab saw first. @param {Seat} seat */
  #merged(seat) {
    return { ...seat, commitments: { ...seat.commitments, ...this.#stored(seat)?.commitments } };
  }

  /** The first release kept one seat, under a key of its own. */
  #adoptSingleSeat() {
    const seat = this.#read("seat");
    if (!seat) return;
    this.open({ ...seat, ...this.withToken(seat.token) });
    if (this.holds(seat)) this.#write("seat", null);
  }

  /**
   * @param {string} what
   * @param {"sessionStorage"} [area]
   */
  #read(what, area) {
    return this.name && recall(`${what}:${this.name}`, area);
  }

  /**
   * @param {string} what
   * @param {unknown} value
   * @param {"sessionStorage"} [area]
   */
  #write(what, value, area) {
    if (this.name) remember(`${what}:${this.name}`, value, area);
  }
}
