/**
 * @typedef {object} Options
 * @property {Record<string, unknown>} [query]
 * @property {unknown} [body] Sent as JSON, or as it is if it is a Blob or a FormData.
 * @property {string | null} [token]
 * @property {string} [key] The Idempotency-Key.
 * @property {AbortSignal} [signal]
 */

/** Where the service is. This code is served from its assets/ folder. */
const SITE = import.meta.url.slice(0, import.meta.url.lastIndexOf("assets/"));

const TIMEOUT_MS = 15000;
const RETRY_DELAYS_MS = [300, 1000, 2500];
const OFFLINE = "Dicefield cannot be reached. Check your connection, then try again.";

/** A refusal or a failure, with a message fit to show. Status 0 means that no answer came. */
export class Problem extends Error {
  /**
   * @param {number} status
   * @param {{code?: string, detail?: string, errors?: Record<string, string[]>}} [body]
   */
  constructor(status, { code = "offline", detail = OFFLINE, errors = {} } = {}) {
    super(detail);
    this.status = status;
    this.code = code;
    this.errors = errors;
    /** The first fault without its field's name, which means nothing to a player. */
    this.plain = Object.values(errors)[0]?.[0] ?? detail;
    /** Whether the same request may work later. */
    this.isTemporary = status === 0 || status === 429 || status >= 500;
  }
}

/**
 * The address of a route or a page. Empty query values are left out.
 * @param {string} path With no leading slash, as the service may be under a prefix.
 * @param {Options["query"]} [query]
 */
export function apiUrl(path, query = {}) {
  const url = new URL(path, SITE);
  for (const [name, value] of Object.entries(query)) {
    if (`${value ?? ""}`) url.searchParams.set(name, `${value}`);
  }
  return url.href;
}

/** Not randomUUID, which plain HTTP lacks. */
export const newKey = () => crypto.getRandomValues(new Uint32Array(6)).join("-");

/** @param {number} ms */
export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * One try. Resolves to the answer's JSON, or throws a Problem.
 * @param {string} method
 * @param {string} path
 * @param {Options} [options]
 * @returns {Promise<any>}
 */
export async function request(method, path, { query, body, token, key, signal } = {}) {
  const isJson = body !== undefined && !(body instanceof Blob || body instanceof FormData);
  const headers = new Headers();
  if (isJson) headers.set("Content-Type", "application/json");
  if (token) headers.set("Authorization", `Bearer ${encodeURI(token)}`);
  if (key) headers.set("Idempotency-Key", key);

  // By hand, as Safari 16 has no AbortSignal.any.
  signal?.throwIfAborted();
  const attempt = new AbortController();
  const giveUp = () => attempt.abort();
  const timer = setTimeout(giveUp, TIMEOUT_MS);
  signal?.addEventListener("abort", giveUp);

  let response, answer;
  try {
    response = await fetch(apiUrl(path, query), {
      method,
      headers,
      body: isJson ? JSON.stringify(body) : body,
      credentials: "omit",
      signal: attempt.signal,
    });
    answer = response.status === 204 ? null : await response.json();
  } catch {
    signal?.throwIfAborted();
    throw new Problem(response?.ok === false ? response.status : 0);
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", giveUp);
  }
  if (!response.ok) throw new Problem(response.status, answer);
  return answer;
}

/** @type {(path: string, options?: Options) => Promise<any>} */
export const get = (path, options) => request("GET", path, options);

/** @type {(game: string, variations: unknown, signal?: AbortSignal) => Promise<import("./types.js").Game>} */
export const getGame = (game, variations, signal) =>
  get(`games/${encodeURIComponent(game)}`, { query: { variations }, signal });

/**
 * A write, retried on one key so that it happens once however many answers are lost.
 * @type {(path: string, body: unknown, options?: Options) => Promise<any>}
 */
export async function post(path, body, options) {
  const same = { key: newKey(), ...options, body };
  for (const delay of RETRY_DELAYS_MS) {
    try {
      return await request("POST", path, same);
    } catch (error) {
      if (!(error instanceof Problem && error.isTemporary) || error.status === 429) throw error;
      await pause(delay);
    }
  }
  return request("POST", path, same);
}
