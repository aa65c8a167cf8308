// What any page may need.

import { h } from "../../dom.js";

/** @import { Child } from "../../dom.js" */

/**
 * The element with this id, which the page's HTML must have.
 * @param {string} id
 */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @param {string} message
 * @param {Child} [wayOn] A button or a link that leads on from the error.
 * @returns {HTMLElement}
 */
export const errorNotice = (message, wayOn) =>
  h("p", { class: "notice error" }, h("span", {}, message), wayOn);

/**
 * One of our own tags, which draws itself once it is on the page.
 * @param {string} tag
 * @param {Record<string, string>} attributes
 */
export function widgetTag(tag, attributes) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  return node;
}
