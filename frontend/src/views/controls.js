// Labelled controls, styled by styles/controls.css. An option is a value and its text.

import { button, h } from "../dom.js";

/** @import { Child } from "../dom.js" */

/**
 * A control under its label.
 * @param {string} label
 * @param {Child} control
 * @returns {HTMLElement}
 */
export const field = (label, control) => h("label", { class: "field" }, label, control);

/**
 * @template Value
 * @param {string} label
 * @param {[Value, string][]} options
 * @param {unknown} chosen Compared with each value as text, so that it may come from an address.
 * @param {(value: Value) => unknown} changed
 */
export function dropdown(label, options, chosen, changed) {
  const items = options.map(([value, text]) =>
    h("option", { value: `${value}`, selected: `${value}` === `${chosen}` }, text),
  );
  const select = h("select", { "data-key": label, "aria-label": label }, items);
  select.addEventListener("change", () => changed(options[select.selectedIndex][0]));
  return field(label, select);
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(on: boolean) => unknown} changed
 * @param {string} [description] Shown in small print under the label.
 * @returns {HTMLElement}
 */
export function checkbox(label, checked, changed, description) {
  const input = h("input", { type: "checkbox", checked, "data-key": label });
  input.addEventListener("change", () => changed(input.checked));
  const text = h("span", {}, label, description && [" ", h("small", {}, description)]);
  return h("label", { class: "tick" }, input, text);
}

/**
 * Buttons of which the chosen one is pressed.
 * @template Value
 * @param {[Value, string][]} options
 * @param {unknown} chosen
 * @param {(value: Value) => unknown} changed Not called for the one that is already pressed.
 * @returns {HTMLElement[]}
 */
export function toggles(options, chosen, changed) {
  return options.map(([value, text]) => {
    const isChosen = value === chosen;
    const attributes = { "aria-pressed": `${isChosen}`, "data-key": text };
    return button(text, () => isChosen || changed(value), attributes);
  });
}
