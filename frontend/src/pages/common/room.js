// What the teacher's page and a pupil's have in common: one screen at a time, one banner for what
// went wrong, and buttons and forms that send a change once.

import { Problem } from "../../client.js";
import { button, fill, h } from "../../dom.js";
import { legalChoices } from "../../views/game-options.js";
import { byId, errorNotice, widgetTag } from "./page.js";

/** @import { ChoiceValue, Game, Group, Pupil } from "../../api.js" */
/** @import { Child } from "../../dom.js" */

/**
 * @typedef {object} Pass A class, and the token that this device has for it. Browsers store these.
 * @property {string} id
 * @property {string} token
 * @property {string} [code] The join code that a pupil typed.
 * @property {string} [label] How the teacher's list of classes shows it.
 */

/** Where the present screen is drawn. */
export const room = byId("room");
const banner = byId("alert");

let presentScreen = new AbortController();

/**
 * Stops whatever the last screen was doing, and closes its dialogs.
 * @returns {AbortSignal} Aborts when the next screen begins.
 */
export function newScreen() {
  presentScreen.abort();
  presentScreen = new AbortController();
  clearBanner();
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  return presentScreen.signal;
}

/**
 * Shows a message in the banner, in place of any other.
 * @param {string} message
 * @returns {HTMLElement} Remove this once the message's cause has gone.
 */
export function warn(message) {
  const notice = errorNotice(message);
  fill(banner, notice);
  return notice;
}

export function clearBanner() {
  fill(banner);
}

/**
 * Does some work with the API, and shows the refusal if there is one.
 * @param {() => Promise<unknown>} work
 * @param {HTMLElement} [place] Where to show it, if not in the banner.
 * @returns {Promise<boolean>} Whether the work was done.
 */
export async function attempt(work, place = banner) {
  fill(place);
  try {
    await work();
    return true;
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    // A form has its own button to try again with.
    const offersRetry = place === banner && error.isTemporary;
    fill(place, errorNotice(error.plain, offersRetry && button("Try again", () => attempt(work))));
    return false;
  }
}

/**
 * A button that ignores a second press while the first is at work.
 * @param {string} label
 * @param {() => Promise<unknown>} work
 * @param {object} [attributes]
 */
export function action(label, work, attributes) {
  const node = button(label, () => whileBusy(node, () => attempt(work)), {
    "data-key": label,
    ...attributes,
  });
  return node;
}

/**
 * A form whose `submit` runs once at a time. A refusal shows above the form's last child, until
 * something in the form is changed.
 * @param {() => Promise<unknown>} submit
 * @param {Child[]} children
 */
export function form(submit, ...children) {
  const refusal = h("div", { role: "alert" });
  const node = h("form", { class: "stack" }, children.slice(0, -1), refusal, children.at(-1));
  node.oninput = () => fill(refusal);
  node.onsubmit = (event) => {
    event.preventDefault();
    whileBusy(node, () => attempt(submit, refusal));
  };
  return node;
}

/**
 * @param {HTMLElement} node
 * @param {() => Promise<unknown>} work Left undone if the node is busy already.
 */
async function whileBusy(node, work) {
  if (node.ariaDisabled) return;
  node.ariaDisabled = "true";
  await work().finally(() => (node.ariaDisabled = null));
}

/**
 * The choices that a pupil can be held to, with their labels.
 * @param {Game} game
 */
export function assignableChoices(game) {
  return /** @type {[ChoiceValue, string][]} */ (legalChoices(game));
}

/**
 * The choice that a pupil is held to, and the one that waits for their next contest if it differs.
 * @param {Game} game
 * @param {Pupil} pupil
 * @returns {string | undefined} Nothing for a pupil who chooses, and will go on choosing.
 */
export function choiceInForce(game, { assigned, assigned_now }) {
  const labels = new Map(assignableChoices(game));
  /** @param {ChoiceValue | null} value */
  const label = (value) => (value !== null && labels.get(value)) || "Own choice";

  if (assigned === assigned_now) return assigned === null ? undefined : label(assigned);
  return `${label(assigned_now)} (next contest: ${label(assigned).toLowerCase()})`;
}

/**
 * How many contests a group's series has. One that was shortened keeps those already opened.
 * @param {number} series The class's setting.
 * @param {Group} group
 */
export function seriesLength(series, group) {
  return Math.max(series, group.contests.length);
}

/**
 * A contest to play in, or to watch.
 * @param {string} id
 * @param {string | null} token Null only watches.
 * @param {number | null} [entry] The one athlete whom the token acts for, if not for all.
 */
export function contestWidget(id, token, entry = null) {
  return Object.assign(widgetTag("dice-contest", { contest: id, managed: "" }), { token, entry });
}
