// Builds nodes. A string is only ever text, so nothing a user types can become markup.

/** @import { Attributes, Child } from "./types.js" */

/** @type {(children: unknown[]) => (Node | string)[]} */
const nodes = (children) =>
  children
    .flat(Infinity)
    .filter((child) => child != null && child !== false)
    .map((child) => (child instanceof Node ? child : `${child}`));

/** @type {<E extends HTMLElement | SVGElement>(node: E, attributes: Attributes, children: Child[]) => E} */
function build(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value == null || value === false) continue;
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    // A strict CSP blocks the style attribute, but not its object.
    else if (name === "style") for (const key in value) node.style.setProperty(key, value[key]);
    else node.setAttribute(name, value === true ? "" : value);
  }
  node.append(...nodes(children));
  return node;
}

/** @type {<T extends keyof HTMLElementTagNameMap>(tag: T, attributes?: Attributes, ...children: Child[]) => HTMLElementTagNameMap[T]} */
export const h = (tag, attributes = {}, ...children) =>
  build(document.createElement(tag), attributes, children);

/** @type {<T extends keyof SVGElementTagNameMap>(tag: T, attributes?: Attributes, ...children: Child[]) => SVGElementTagNameMap[T]} */
export const svg = (tag, attributes = {}, ...children) =>
  build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** @type {(label: Child, onclick: (event: MouseEvent) => unknown, attributes?: Attributes) => HTMLButtonElement} */
export const button = (label, onclick, attributes) =>
  h("button", { type: "button", part: "button", onclick, ...attributes }, label);

/**
 * A button for a step that a double tap must not take, as its second half would land on whatever
 * came next: the next athlete's throw, say.
 * @type {typeof button}
 */
export const stepButton = (label, onclick, attributes) =>
  button(label, (event) => event.detail > 1 || onclick(event), attributes);

const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PIXELS = 30;

/**
 * Drops the second half of a double tap on any button inside `area`. It would land on whatever the
 * first half put there: the next athlete's throw, say, or "Start again". A button that is meant to
 * be tapped in quick succession has the attribute `data-repeat`.
 * @param {HTMLElement} area
 */
export function guardDoubleTaps(area) {
  /** The last click that was let through, if it was on a guarded button. @type {MouseEvent | null} */
  let first = null;
  let byFinger = false;

  /** @param {MouseEvent} click */
  function isSecondHalf(click) {
    // A key press counts no clicks, and a mouse counts its own. iOS calls every tap the first.
    if (!first || click.detail === 0) return false;
    if (!byFinger) return click.detail > 1;
    const distance = Math.hypot(click.clientX - first.clientX, click.clientY - first.clientY);
    return click.timeStamp - first.timeStamp < DOUBLE_TAP_MS && distance < DOUBLE_TAP_PIXELS;
  }

  /** @param {MouseEvent} click */
  function guard(click) {
    if (isSecondHalf(click)) {
      click.preventDefault();
      click.stopPropagation();
    } else {
      const target = /** @type {Element} */ (click.target);
      first = target.closest("button:not([data-repeat])") && click;
    }
  }

  area.addEventListener("pointerdown", (event) => (byFinger = event.pointerType === "touch"), true);
  area.addEventListener("click", guard, true);
}

/** @param {Child[]} titles */
export function tableHead(titles) {
  const cells = titles.map((title) => h("th", { scope: "col" }, title));
  return h("thead", {}, h("tr", {}, cells));
}

/**
 * Replaces the children. Focus moves to the new node with the same `data-key`, if there is one.
 * @type {(parent: Element, ...children: Child[]) => void}
 */
export function fill(parent, ...children) {
  const key = parent.querySelector(":focus")?.getAttribute("data-key");
  parent.replaceChildren(...nodes(children));
  const twin = key && parent.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (twin instanceof HTMLElement) twin.focus({ preventScroll: true });
}

/**
 * Resolves when the animation ends: at once under reduced motion, or in a hidden tab.
 * @type {(node: Element, frames: Keyframe[], options: KeyframeAnimationOptions) => Promise<void>}
 */
export async function animate(node, frames, options) {
  if (document.hidden || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  await Promise.allSettled([node.animate(frames, options).finished]);
}
