import { Problem, apiUrl } from "../client.js";
import { button, fill, h } from "../dom.js";

/** @type {Map<string, Promise<CSSStyleSheet>>} */
const sheets = new Map();

/**
 * A strict CSP blocks <link> and <style>, but not a sheet that we fetch and adopt.
 * @param {string} name
 */
async function fetchSheet(name) {
  const response = await fetch(apiUrl(`styles/${name}.css`)).catch(() => null);
  if (response?.ok) return new CSSStyleSheet().replace(await response.text());
  sheets.delete(name);
  throw new Problem(0);
}

/**
 * What draws one tag; the element itself is `host`. A subclass lists its attributes and styles, and
 * implements `start`.
 */
export class Widget {
  /** A change to any of these starts the widget afresh. @type {string[]} */
  attributes = [];
  /** Files in styles/, without ".css". @type {string[]} */
  styles = [];
  body = h("div", { tabindex: -1 });
  #alert = h("div", { role: "alert" });
  #run = new AbortController();
  #observer = new MutationObserver(() => this.refresh());

  /** @param {HTMLElement} host */
  constructor(host) {
    this.host = host;
    this.root = host.attachShadow({ mode: "open" });
    this.root.append(h("div", { class: "widget", lang: "en-GB" }, this.#alert, this.body));
  }

  /**
   * Draws into `this.body`. The signal aborts when the tag changes or leaves the page.
   * @type {(signal: AbortSignal) => Promise<void> | void}
   */
  start(signal) {
    signal.throwIfAborted();
  }

  async refresh() {
    this.#run.abort();
    this.#observer.disconnect();
    if (!this.host.isConnected) return;
    this.#observer.observe(this.host, { attributeFilter: this.attributes });
    const { signal } = (this.#run = new AbortController());
    try {
      await this.adopt("theme", ...this.styles);
      signal.throwIfAborted();
      this.clearError();
      await this.start(signal);
    } catch (error) {
      if (signal.aborted) return;
      fill(this.body);
      this.showError(error, () => this.refresh());
    }
  }

  /** @param {string[]} names */
  async adopt(...names) {
    for (const name of names) if (!sheets.has(name)) sheets.set(name, fetchSheet(name));
    const loaded = await Promise.all(names.flatMap((name) => sheets.get(name) ?? []));
    this.root.adoptedStyleSheets = [...new Set([...this.root.adoptedStyleSheets, ...loaded])];
  }

  /** An attribute, or undefined if it is blank. @param {string} name */
  text(name) {
    return this.host.getAttribute(name)?.trim() || undefined;
  }

  /** A comma-separated attribute. @param {string} name */
  list(name) {
    return (this.text(name) ?? "").split(",").flatMap((item) => item.trim() || []);
  }

  /** @type {(name: string, detail: unknown) => void} */
  emit(name, detail) {
    const options = { detail, bubbles: true, composed: true };
    this.host.dispatchEvent(new CustomEvent(`dicefield:${name}`, options));
  }

  /** @type {(error: unknown, wayOn?: () => unknown, label?: string) => void} */
  showError(error, wayOn, label = "Try again") {
    if (error instanceof DOMException && error.name === "AbortError") return;
    const message = h("span", {}, error instanceof Error ? error.message : `${error}`);
    fill(this.#alert, h("p", { class: "notice error" }, message, wayOn && button(label, wayOn)));
  }

  clearError() {
    if (this.#alert.matches(":focus-within")) this.body.focus({ preventScroll: true });
    fill(this.#alert);
  }
}
