import { button, h } from "../../../dom.js";
import { openPanel } from "./panel.js";

/** @type {import("../controls.js").Extra} */
export function show(session, place) {
  /** @param {number} athlete */
  function retire(athlete) {
    close();
    session.send("retire", { athlete });
  }
  const buttons = session.contest.athletes.map(
    ({ name, retired }, athlete) =>
      !retired && session.actsFor(athlete) && button(`Retire ${name}`, () => retire(athlete)),
  );
  const close = openPanel(
    place,
    "Retire an athlete",
    h("p", {}, "Their marks stand, but they throw no more. This cannot be undone."),
    h("div", { class: "row" }, buttons),
  );
}
