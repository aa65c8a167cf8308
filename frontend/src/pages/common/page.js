// What any page may need.

import { h } from "../../dom.js";

/** @import { Child } from "../../types.js" */

/** The element with this id, which the page's HTML has. @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {(message: string, wayOn?: Child) => HTMLElement} */
export const errorNotice = (message, wayOn) =>
  h("p", { class: "notice error" }, h("span", {}, message), wayOn);

/** @type {(tag: string, attributes: Record<string, string>) => HTMLElement} */
export function widgetTag(tag, attributes) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  return node;
}
