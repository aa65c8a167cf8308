// Builds nodes. A string is only ever text, so nothing a user types can become markup.

/**
 * A node, or text, or a list of either at any depth. Null, undefined and false are left out.
 * @typedef {Node | string | number | false | null | undefined | Children} Child
 * @typedef {Child[]} Children
 */

/**
 * `onclick` and the like are listeners, `style` is an object of CSS properties, true is an empty
 * attribute, and null, undefined and false are left out.
 * @typedef {Record<string, any>} Attributes
 */

const SVG_NAMESPACE = "http://www.w3.org/2000/svg";

/** @param {unknown} value */
const isLeftOut = (value) => value == null || value === false;

/** @param {unknown[]} children */
function toNodes(children) {
  return children
    .flat(Infinity)
    .filter((child) => !isLeftOut(child))
    .map((child) => (child instanceof Node ? child : `${child}`));
}

/**
 * @template {HTMLElement | SVGElement} E
 * @param {E} node
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function build(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (isLeftOut(value)) continue;

    if (name.startsWith("on")) {
      node.addEventListener(name.slice("on".length), value);
    } else if (name === "style") {
      // A strict CSP blocks the style attribute, but not its object.
      for (const property in value) node.style.setProperty(property, value[property]);
    } else {
      node.setAttribute(name, value === true ? "" : value);
    }
  }
  node.append(...toNodes(children));
  return node;
}

/**
 * An HTML element.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  return build(document.createElement(tag), attributes, children);
}

/**
 * An SVG element.
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return build(document.createElementNS(SVG_NAMESPACE, tag), attributes, children);
}

/**
 * @param {Child} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {Attributes} [attributes]
 */
export function button(label, onclick, attributes) {
  return h("button", { type: "button", part: "button", onclick, ...attributes }, label);
}

/**
 * A table's row of column headings.
 * @param {Child[]} titles
 */
export function tableHead(titles) {
  const cells = titles.map((title) => h("th", { scope: "col" }, title));
  return h("thead", {}, h("tr", {}, cells));
}

/**
 * Replaces a node's children. The focus moves to the new node with the same `data-key`, if any.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function fill(parent, ...children) {
  const focusedKey = parent.querySelector(":focus")?.getAttribute("data-key");
  parent.replaceChildren(...toNodes(children));

  const successor = focusedKey && parent.querySelector(`[data-key="${CSS.escape(focusedKey)}"]`);
  if (successor instanceof HTMLElement) successor.focus({ preventScroll: true });
}

const LONGEST_ANIMATION_MS = 2000;

/**
 * Plays an animation. Resolves when it ends: at once under reduced motion, or in a hidden tab.
 * @param {Element} node
 * @param {Keyframe[]} frames
 * @param {KeyframeAnimationOptions} options
 */
export async function animate(node, frames, options) {
  if (document.hidden || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const animation = node.animate(frames, options);
  // Not by `finished` alone, which waits for a frame: a tab that is hidden meanwhile draws none.
  await new Promise((resolve) => {
    animation.finished.then(resolve, resolve);
    setTimeout(resolve, LONGEST_ANIMATION_MS);
  });
}
