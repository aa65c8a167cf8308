import { Problem, get, getGame } from "../client.js";
import { recall, remember } from "../storage.js";
import controlStyles from "../styles/controls.css";
import extraStyles from "../styles/widgets/contest-extras.css";
import contestStyles from "../styles/widgets/contest.css";
import { Session } from "./contest/session.js";
import { showSetup } from "./contest/setup.js";
import { Widget } from "./widget.js";

/** @import { Draft, Seat } from "../types.js" */

/** @type {Record<string, () => Promise<any>>} */
const EXTRAS = {
  check: () => import("./contest/extras/check.js"),
  hint: () => import("./contest/extras/hint.js"),
  options: () => import("./contest/extras/options.js"),
  pad: () => import("./contest/extras/pad.js"),
  retire: () => import("./contest/extras/retire.js"),
  review: () => import("./contest/extras/review.js"),
  share: () => import("./contest/extras/share.js"),
  leave: () => import("./contest/extras/leave.js"),
};

const ASKING = ["contest", "game", "variations", "athletes"];

/** <dice-contest>: see docs/contest-widget.md. */
export default class ContestWidget extends Widget {
  attributes = [...ASKING, "managed", "bars", "hints", "remember"];
  styles = [contestStyles];
  /** @type {Seat | null} */
  #seat = null;
  /** @type {Draft | null} */
  #draft = null;
  /** What the page asked for. A contest goes on for as long as this stays the same. */
  #asked = "";
  /** @type {Record<string, unknown>} */
  #access = {};

  /** @param {HTMLElement} host */
  constructor(host) {
    super(host);
    for (const name of ["token", "entry"]) {
      this.#access[name] = Reflect.get(host, name);
      Object.defineProperty(host, name, {
        configurable: true,
        get: () => this.#access[name],
        set: (value) => {
          if (value === this.#access[name]) return;
          this.#access[name] = value;
          this.refresh();
        },
      });
    }
  }

  get managed() {
    return this.host.hasAttribute("managed");
  }

  /** @param {AbortSignal} signal */
  async start(signal) {
    const [id, game, ...lists] = ASKING.map((name) => this.text(name));
    const asked = JSON.stringify([id, game, lists, this.#access]);
    if (asked !== this.#asked) {
      this.#asked = asked;
      this.#seat = id ? { id, ...this.#access } : this.#recall("seat");
      this.#draft = game || lists.some(Boolean) ? null : this.#recall("draft");
    }
    if (this.#seat) return this.#play(this.#seat, signal);

    this.#draft ??= {
      game: game ?? "hammer",
      variations: this.list("variations"),
      athletes: this.list("athletes").map((name) => ({ name })),
    };
    await showSetup(this, this.#draft, signal);
  }

  /** @type {(seat: Seat, signal: AbortSignal) => Promise<void>} */
  async #play(seat, signal) {
    let contest;
    try {
      do {
        contest = await get(`contests/${encodeURIComponent(seat.id)}`, { signal });
        seat.id = contest.rematch ?? contest.id;
      } while (contest.rematch);
    } catch (error) {
      if (error instanceof Problem && error.status === 404) return this.showGone();
      throw error;
    }
    const game = await getGame(contest.game, contest.variations, signal);
    if (contest.next)
      seat.commitments = { [seat.id]: contest.fairness.commitment, ...seat.commitments };
    // A host who tries out an athlete's link must not lose the host's token.
    if (seat.token && !this.#recall("seat")?.tokens?.includes(seat.token)) this.#keep("seat", seat);
    new Session(this, seat, game, contest, signal);
  }

  /** @param {Seat} seat */
  sit(seat) {
    this.#seat = seat;
    this.#keep("draft", this.#draft);
    this.refresh();
  }

  /** Goes back to the set-up. */
  leave() {
    if (this.#recall("seat")?.token === this.#seat?.token) this.#keep("seat", null);
    this.#seat = null;
    this.host.removeAttribute("contest");
    this.refresh();
  }

  /** Loads one of the parts that not every contest needs. @param {string} name */
  async extra(name) {
    this.adopt(controlStyles, extraStyles);
    return this.load(EXTRAS[name]());
  }

  showGone() {
    this.body.replaceChildren();
    const wayOn = this.managed ? undefined : () => this.leave();
    this.showError("This contest has expired, or was deleted.", wayOn, "New contest");
  }

  /** @param {string} what */
  #recall(what) {
    return this.text("remember") ? recall(`${what}:${this.text("remember")}`) : null;
  }

  /** @type {(what: string, value: unknown) => void} */
  #keep(what, value) {
    if (this.text("remember")) remember(`${what}:${this.text("remember")}`, value);
  }
}
