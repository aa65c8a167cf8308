// Labelled controls, styled by styles/controls.css. An option is a value and its text.

import { button, h } from "../dom.js";

/** @import { Child } from "../types.js" */

/** @type {(label: string, control: Child) => HTMLElement} */
export const field = (label, control) => h("label", { class: "field" }, label, control);

/** @type {<T>(label: string, options: [T, string][], chosen: unknown, changed: (value: T) => unknown) => HTMLElement} */
export function dropdown(label, options, chosen, changed) {
  const select = h(
    "select",
    { "data-key": label, "aria-label": label },
    options.map(([value, text]) =>
      h("option", { value: `${value}`, selected: `${value}` === `${chosen}` }, text),
    ),
  );
  select.onchange = () => void changed(options[select.selectedIndex][0]);
  return field(label, select);
}

/** @type {(label: string, checked: boolean, changed: (on: boolean) => unknown, description?: string) => HTMLElement} */
export function checkbox(label, checked, changed, description) {
  const input = h("input", { type: "checkbox", checked, "data-key": label });
  input.onchange = () => void changed(input.checked);
  const text = h("span", {}, label, description && [" ", h("small", {}, description)]);
  return h("label", { class: "tick", title: description }, input, text);
}

/**
 * Buttons of which the chosen one is pressed.
 * @type {<T>(options: [T, string][], chosen: unknown, changed: (value: T) => unknown) => HTMLElement[]}
 */
export const toggles = (options, chosen, changed) =>
  options.map(([value, text]) =>
    button(text, () => value === chosen || changed(value), {
      "aria-pressed": `${value === chosen}`,
      "data-key": text,
    }),
  );
