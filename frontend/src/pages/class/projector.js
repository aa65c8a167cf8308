// The button that lays the teacher's page out for the back row. See styles/projector.css.

import { button } from "../../dom.js";

/** @param {AbortSignal} signal Aborts when the teacher leaves the class, which ends projecting. */
export function projectorButton(signal) {
  const page = document.documentElement;
  const node = button("Projector", () => project(node.ariaPressed !== "true"), {
    "aria-pressed": "false",
  });

  /** @param {boolean} on */
  function project(on) {
    page.classList.toggle("projecting", on);
    node.ariaPressed = `${on}`;
    // The layout is enough by itself where the browser has no full screen, or refuses it.
    if (on) page.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement) document.exitFullscreen();
  }

  function followEscape() {
    if (!document.fullscreenElement) project(false);
  }

  document.addEventListener("fullscreenchange", followEscape, { signal });
  signal.addEventListener("abort", () => project(false));
  return node;
}
