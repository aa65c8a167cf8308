// Getting on with the page round a widget, whatever that page does.

import { h } from "../dom.js";

/**
 * Keeps what is typed in a widget from the page's keyboard shortcuts. From outside a shadow root,
 * a page cannot tell that a key was meant for a text box.
 * @param {HTMLElement} frame
 */
export function keepKeysInside(frame) {
  /** @param {KeyboardEvent} event */
  function stopIfOurs(event) {
    // A dialog round the widget needs these two, to close and to hold the focus.
    if (event.key === "Escape" || event.key === "Tab") return;

    const isTyping = /** @type {Element} */ (event.target).matches("input, select, textarea");
    const isPressing = event.key === " " || event.key === "Enter";
    if (isTyping || isPressing) event.stopPropagation();
  }

  for (const type of /** @type {const} */ (["keydown", "keypress", "keyup"])) {
    frame.addEventListener(type, stopIfOurs);
  }
}

/**
 * Gives `frame` the class "on-dark" while the page's text round it is light, for theme="page". The
 * text tells more than the background, which may be a picture, or belong to any ancestor.
 * @param {HTMLElement} frame
 * @returns {() => void} Looks again now. Call it once the frame is on the page.
 */
export function watchPageColours(frame) {
  // It inherits the page's text colour with a transition, so that a change of theme is an event.
  const probe = h("i", { class: "probe", ontransitionend: look });
  frame.append(probe);

  function look() {
    // Mixing turns a colour in any notation into lab(), whose first number is its lightness.
    const { color } = getComputedStyle(probe);
    probe.style.outlineColor = `color-mix(in lab, ${color}, ${color})`;
    const lightness = parseFloat(getComputedStyle(probe).outlineColor.slice("lab(".length));
    frame.classList.toggle("on-dark", lightness > 60);
  }
  return look;
}
