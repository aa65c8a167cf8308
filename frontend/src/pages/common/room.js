// What the teacher's page and a pupil's have in common.

import { Problem, get } from "../../client.js";
import { button, fill, h, stepButton } from "../../dom.js";
import { legalChoices } from "../../views/game-options.js";
import { byId, errorNotice, widgetTag } from "./page.js";

/** @import { Child, Game, Strategy } from "../../types.js" */

const POLL_MS = 2000;
const OFFLINE = "Connection lost. This page will catch up by itself.";

export const room = byId("room");
const trouble = byId("alert");

let showing = new AbortController();

/** Stops whatever the last screen was doing. The signal aborts when the next one begins. */
export function newScreen() {
  showing.abort();
  showing = new AbortController();
  fill(trouble);
  return showing.signal;
}

/** @param {string} message */
export const warn = (message) => fill(trouble, errorNotice(message));

/**
 * Shows the refusal, if there is one, in `place`. Resolves to whether the work was done.
 * @type {(work: () => Promise<unknown>, place?: HTMLElement) => Promise<boolean>}
 */
export async function attempt(work, place = trouble) {
  fill(place);
  try {
    await work();
    return true;
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    const again =
      place === trouble && error.isTemporary && button("Try again", () => attempt(work));
    fill(place, errorNotice(error.plain, again));
    return false;
  }
}

/**
 * A button that ignores a second press while the first is at work.
 * @type {(label: Child, work: () => Promise<unknown>, attributes?: object) => HTMLButtonElement}
 */
export function action(label, work, attributes) {
  const node = stepButton(label, () => whileBusy(node, () => attempt(work)), {
    "data-key": label,
    ...attributes,
  });
  return node;
}

/** @type {(node: HTMLElement, work: () => Promise<unknown>) => Promise<void>} */
async function whileBusy(node, work) {
  if (node.ariaDisabled) return;
  node.ariaDisabled = "true";
  await work().finally(() => (node.ariaDisabled = null));
}

/**
 * Reads `path` now and every so often, and calls `draw` when the answer has changed. It calls
 * `shutOut` once the class or the token is gone. The function that it returns reads at once.
 * @param {string} path
 * @param {{token?: string, signal: AbortSignal, every?: number, shutOut?: (problem: Problem) => unknown}} options
 * @param {(answer: any) => unknown} draw
 */
export function poll(path, { token, signal, every = POLL_MS, shutOut }, draw) {
  let [asked, heard, waiting, last, offline] = [0, 0, 0, "", false];
  async function read() {
    const turn = ++asked;
    waiting++;
    try {
      const answer = await get(path, { token, signal });
      if (offline) fill(trouble);
      offline = false;
      if (turn < heard || JSON.stringify(answer) === last) return;
      heard = turn;
      await draw(answer);
      last = JSON.stringify(answer);
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof Problem)) throw error;
      if ([401, 403, 404].includes(error.status)) return void shutOut?.(error);
      if (!offline) warn(error.isTemporary ? OFFLINE : error.message);
      offline = true;
    } finally {
      waiting--;
    }
  }
  const tick = () => document.hidden || waiting || read();
  const timer = setInterval(tick, every);
  document.addEventListener("visibilitychange", tick, { signal });
  signal.addEventListener("abort", () => clearInterval(timer));
  read();
  return read;
}

/** @type {(game: Game, value: Strategy | null) => string | undefined} */
export const choiceLabel = (game, value) => new Map(legalChoices(game)).get(value ?? "");

/** A contest to play in, or with no token to watch. @type {(id: string, token: string | null, entry?: number | null) => HTMLElement} */
export function contestWidget(id, token, entry = null) {
  return Object.assign(widgetTag("dice-contest", { contest: id, managed: "" }), { token, entry });
}

/**
 * A form whose `submit` runs once at a time, with any refusal shown above its last child.
 * @type {(submit: () => Promise<unknown>, ...children: Child[]) => HTMLFormElement}
 */
export function form(submit, ...children) {
  const refusal = h("div", { role: "alert" });
  const node = h("form", { class: "stack" }, children.slice(0, -1), refusal, children.at(-1));
  node.onsubmit = (event) => {
    event.preventDefault();
    whileBusy(node, () => attempt(submit, refusal));
  };
  return node;
}
