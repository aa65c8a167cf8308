import { button, h } from "../../../dom.js";
import { openPanel } from "./panel.js";

/** @type {import("../controls.js").Extra} */
export function show({ widget }, place) {
  openPanel(
    place,
    "Leave this contest?",
    h("p", {}, "It is not finished, and this device will forget it."),
    h(
      "div",
      {},
      button("Leave and set up a new one", () => widget.leave(), { class: "primary" }),
    ),
  );
}
