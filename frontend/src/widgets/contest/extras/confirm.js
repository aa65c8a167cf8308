// Panels that ask before a step that cannot be taken back.

import { button, h } from "../../../dom.js";

/** @import { PanelView } from "./panel.js" */

/** @type {PanelView} */
export function retirePanel(session, panel) {
  const { athletes, can_undo: canUndo } = session.contest;
  const buttons = session.retirable().map((athlete) => {
    const retire = () => {
      panel.close();
      session.send("retire", { athlete });
    };
    return button(`Retire ${athletes[athlete].name}`, retire, {
      "data-key": `retire-${athlete}`,
    });
  });
  const warning = h(
    "p",
    {},
    "Their marks stand, but they throw no more. This cannot be undone. ",
    canUndo && h("b", {}, "It also ends Undo for the throws so far."),
  );
  return {
    title: "Retire an athlete",
    content: buttons.length
      ? [warning, h("div", { class: "row" }, buttons)]
      : h("p", {}, "Nobody on this device has a throw to come."),
  };
}

/** @type {PanelView} */
export function leavePanel({ widget }) {
  const leave = button("Leave and set up a new one", () => widget.open(null), {
    class: "primary",
    "data-key": "leave-now",
  });
  return {
    title: "Leave this contest?",
    content: [
      h("p", {}, "It is not finished, and this device will forget it."),
      h("div", {}, leave),
    ],
  };
}
