// <dice-contest>: decides whether to show the set-up or a contest, and in which seat.
// docs/contest-widget.md describes its attributes, properties and events.

import { Problem, get, getGame } from "../client.js";
import { fill, h } from "../dom.js";
import contestStyles from "../styles/widgets/contest.css";
import { isOn } from "./contest/aids.js";
import { Parts } from "./contest/parts.js";
import { Seats } from "./contest/seats.js";
import { isRefusedToken, readLatest } from "./contest/service.js";
import { Session } from "./contest/session.js";
import { Setup } from "./contest/setup.js";
import { Widget } from "./widget.js";

/** @import { Draft } from "./contest/draft.js" */
/** @import { Seat } from "./contest/seats.js" */

/** The attributes that say which contest the page wants. */
const REQUEST_ATTRIBUTES = ["contest", "game", "variations", "athletes"];

/** As the value of `remember`, this keeps contests for one widget on one page. */
const THIS_PAGE = "@page";
const TRACKING = /^(fbclid|gclid|utm_)/;
const BROKEN_LINK = "This link is cut short or wrong, so you can only watch. Ask for it again.";

export default class ContestWidget extends Widget {
  attributes = [...REQUEST_ATTRIBUTES, "managed", "bars", "hints", "remember"];
  styles = [contestStyles];
  parts = new Parts(this);
  seats = new Seats(null);
  /** Where the set-up or the contest is drawn. */
  main = h("div");
  /**
   * `request` is what the page last asked for. The seat or the draft stays for as long as that does.
   * @type {{request?: string, seat?: Seat | null, draft?: Draft}}
   */
  kept = {};
  /** The tag's properties. @type {Pick<Seat, "token" | "entry">} */
  #access = {};

  /** Whether the seat is one that the page has just named, which is stored once it proves good. */
  #isFromLink = false;

  /** @param {HTMLElement} host */
  constructor(host) {
    super(host);
    for (const name of /** @type {const} */ (["token", "entry"])) {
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
    this.seats = new Seats(this.#storageName());
    if (this.kept.request !== this.#readRequest()) this.#followRequest();
    if (!this.main.isConnected) fill(this.body, (this.main = h("div")));

    if (this.kept.seat) await this.#play(this.kept.seat, signal);
    else await this.#setUp(signal);
    signal.throwIfAborted();
    this.#listOtherContests(signal);
  }

  /**
   * Moves to a contest that the player has just started or picked, or with null to the set-up.
   * @param {Seat | null} seat
   */
  open(seat) {
    this.seats.open(seat);
    this.host.removeAttribute("contest");
    this.kept.request = this.#readRequest();
    this.moveTo(seat);
  }

  /**
   * Changes seat in this widget alone, as when following a rematch.
   * @param {Seat | null} seat
   */
  moveTo(seat) {
    this.kept.seat = seat;
    this.refresh();
  }

  /** Says that the contest is no more. */
  showGone() {
    fill(this.main);
    this.showError(
      "This contest has expired, or was deleted. If a link led here, it may be cut short.",
      this.managed ? undefined : () => this.open(null),
      "New contest",
    );
  }

  /** The name under which seats are kept, or null if the page wants nothing kept. */
  #storageName() {
    const { host } = this;
    const name = this.text("remember") ?? null;
    if (name !== THIS_PAGE) return name;
    const root = /** @type {ParentNode} */ (host.getRootNode());
    const place = [...root.querySelectorAll(host.localName)].indexOf(host);
    const query = location.search.split(/[?&]/).filter((pair) => pair && !TRACKING.test(pair));
    return `${location.pathname}?${query.join("&")}#${place}`;
  }

  #readRequest() {
    return JSON.stringify([REQUEST_ATTRIBUTES.map((name) => this.text(name)), this.#access]);
  }

  /** Takes the seat that the page asks for, or else the one that this tab last had. */
  #followRequest() {
    const id = this.text("contest");
    const stored = this.seats.withToken(this.#access.token);
    const { token, entry = stored?.entry } = this.#access;
    const seat = id ? { ...stored, id, token, entry } : this.seats.current();
    this.kept = { request: this.#readRequest(), seat };
    this.#isFromLink = Boolean(id);
  }

  /** @param {AbortSignal} signal */
  async #setUp(signal) {
    const asked = {
      game: this.text("game"),
      variations: this.list("variations"),
      athletes: this.list("athletes").map((name) => ({ name })),
    };
    const isPreset = asked.game || asked.variations.length || asked.athletes.length;
    const stored = !isPreset && this.seats.draft();
    const draft = (this.kept.draft ??= stored || asked);
    try {
      await new Setup(this, draft, signal).show();
    } catch (error) {
      if (!stored || !(error instanceof Problem) || error.isTemporary) throw error;
      // The stored draft names rules that the service does not have, as a mistyped link's may.
      Object.assign(draft, { game: undefined, variations: [] });
      await new Setup(this, draft, signal).show();
    }
  }

  /**
   * @param {Seat} seat
   * @param {AbortSignal} signal
   */
  async #play(seat, signal) {
    const read = (/** @type {string} */ id) => readLatest(id, isOn(this, "bars"), signal);
    // A link to a series' first contest expires before the rematch that the device last saw.
    const storedId = this.seats.withToken(seat.token)?.id ?? seat.id;
    const contest = (await read(seat.id)) ?? (storedId === seat.id ? null : await read(storedId));
    // A reader who comes back after weeks wants a game, not an error.
    if (!contest) return this.text("contest") ? this.showGone() : this.open(null);
    seat.id = contest.id;
    if (this.#access.entry === undefined) this.seats.adoptEntry(seat);
    if (this.#isFromLink && seat.role) this.seats.open(seat);
    this.#isFromLink = false;

    const [game] = await Promise.all([
      getGame(contest.game, contest.variations, signal),
      seat.token && !seat.role && this.#learnRole(seat, signal),
    ]);
    signal.throwIfAborted();
    if (contest.next) {
      seat.commitments = { [seat.id]: contest.fairness.commitment, ...seat.commitments };
    }
    this.seats.keep(seat);
    new Session(this, seat, game, contest, signal);
  }

  /**
   * Fills in what the seat's token may do. A token that the service refuses is dropped, and so is
   * never stored.
   * @param {Seat} seat
   * @param {AbortSignal} signal
   */
  async #learnRole(seat, signal) {
    // A page that made the contest itself knows, and says so with `entry`.
    if (seat.entry !== undefined && !this.seats.name) {
      seat.role = seat.entry === null ? "host" : "athlete";
      return;
    }
    try {
      const { role, entry } = await get(`contests/${seat.id}/seat`, { token: seat.token, signal });
      seat.role = role;
      if (role === "athlete") seat.entry = entry;
      if (role === "host") seat.entry ??= null;
      this.seats.open(seat);
    } catch (error) {
      if (!isRefusedToken(error)) throw error;
      this.seats.forget(seat);
      seat.token = null;
      this.showError(BROKEN_LINK);
    }
  }

  /** @param {AbortSignal} signal */
  #listOtherContests(signal) {
    this.main.nextSibling?.remove();
    const others = () => this.seats.all().filter(({ token }) => token !== this.kept.seat?.token);
    const list = () => {
      if (signal.aborted || this.main.nextSibling || !others().length) return;
      const saved = this.parts.get("saved", list);
      if (saved) this.main.after(new saved.SavedContests(this, others, signal).node);
    };
    list();
    // Another tab may start this device's second contest.
    addEventListener("storage", list, { signal });
  }
}
