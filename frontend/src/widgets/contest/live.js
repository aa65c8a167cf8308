import { Problem, apiUrl, get } from "../../client.js";

/** @import { Contest } from "../../types.js" */
/** @typedef {(news: Contest | Problem) => void} Listener */

// Six streams to one origin would block every other request, so further contests poll.
const MAX_STREAMS = 3;
const TICK_MS = 2000;

/** @type {Map<string, Feed>} */
const feeds = new Map();

/** One contest's news, for all its widgets: by stream where that works, else by polling. */
class Feed {
  /** @type {Set<Listener>} */
  listeners = new Set();
  /** @type {EventSource | null} */
  stream = null;
  #flowing = false;
  #finished = false;
  #polling = false;
  #quietTicks = 0;
  #timer = setInterval(() => this.tick(), TICK_MS);

  /** @param {string} id */
  constructor(id) {
    this.path = `contests/${id}`;
  }

  tick() {
    // A stream can die in silence, and a finished contest can still get a rematch or an undo.
    const lazy = this.#flowing || (this.#finished && this.#quietTicks > 60);
    const due = ++this.#quietTicks % 8 === 0;
    if (due && !this.#flowing) this.#hangUp();
    this.tune();
    if (!document.hidden && (due || !lazy)) this.#poll();
  }

  tune() {
    if (document.hidden || this.#finished) return this.#hangUp();
    if (this.stream || [...feeds.values()].filter((feed) => feed.stream).length >= MAX_STREAMS)
      return;
    this.stream = new EventSource(apiUrl(`${this.path}/events`));
    this.stream.onerror = () => (this.#flowing = false);
    this.stream.onmessage = ({ data }) => {
      this.#flowing = true;
      this.#quietTicks = 0;
      this.#tell(JSON.parse(data));
    };
  }

  close() {
    clearInterval(this.#timer);
    this.#hangUp();
  }

  #hangUp() {
    this.stream?.close();
    this.stream = null;
    this.#flowing = false;
  }

  async #poll() {
    if (this.#polling) return;
    this.#polling = true;
    this.#tell(await get(this.path).catch((problem) => problem));
    this.#polling = false;
  }

  /** @type {Listener} */
  #tell(news) {
    if (news instanceof Problem) this.#flowing = false;
    else this.#finished = !news.next;
    for (const listener of this.listeners) listener(news);
  }
}

document.addEventListener("visibilitychange", () => feeds.forEach((feed) => feed.tick()));

/** @type {(id: string, listener: Listener, signal: AbortSignal) => void} */
export function follow(id, listener, signal) {
  const feed = feeds.get(id) ?? new Feed(id);
  feeds.set(id, feed);
  feed.listeners.add(listener);
  feed.tune();
  signal.addEventListener("abort", () => {
    feed.listeners.delete(listener);
    if (feed.listeners.size) return;
    feed.close();
    feeds.delete(id);
  });
}
