import { button, fill, h } from "../../../dom.js";

/** @import { Child } from "../../../types.js" */

/**
 * Opens a titled panel and moves the focus to it. Closing it gives the focus back.
 * @type {(place: HTMLElement, title: string, ...content: Child[]) => () => void}
 */
export function openPanel(place, title, ...content) {
  const root = /** @type {ShadowRoot} */ (place.getRootNode());
  const opener = root.activeElement?.getAttribute("data-key");
  const heading = h("h3", { tabindex: -1 }, title);
  function close() {
    fill(place);
    const target = root.querySelector(`[data-key="${opener}"]`) ?? root.querySelector("h2");
    if (target instanceof HTMLElement) target.focus();
  }
  const panel = h(
    "div",
    { class: "panel stack", role: "group", "aria-label": title },
    h("div", { class: "row" }, heading, button("Close", close)),
    content,
  );
  panel.onkeydown = ({ key }) => void (key === "Escape" && close());
  fill(place, panel);
  heading.focus({ preventScroll: true });
  panel.scrollIntoView({ block: "nearest" });
  return close;
}
