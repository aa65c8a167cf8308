// The row of buttons and switches under the score sheet.

import { button, h } from "../../dom.js";
import { aidSwitch } from "./aids.js";

/** @import { PanelName } from "./extras/panel.js" */
/** @import { Session } from "./session.js" */

/**
 * @param {Session} session
 * @param {string} label
 * @param {PanelName} name
 */
export const panelButton = (session, label, name) =>
  button(label, () => session.arena.openPanel(name), { "data-key": name });

/** @param {Session} session */
export function toolRow(session) {
  const { contest } = session;
  const isFree = !session.widget.managed;
  return [
    isFree && panelButton(session, "Share", "share"),
    isFree && session.canChooseAthlete && panelButton(session, deviceLabel(session), "who"),
    session.retirable().length > 0 && panelButton(session, "Retire", "retire"),
    !contest.next && contest.fairness.checkable && panelButton(session, "Check the dice", "check"),
    isFree && newContestButton(session),
    switches(session),
  ];
}

/** @param {Session} session */
const deviceLabel = ({ contest, me }) =>
  `This phone is${me < 0 ? "…" : ` ${contest.athletes[me].name}`}`;

/** It asks first only if leaving would lose the seat. @param {Session} session */
function newContestButton(session) {
  const { widget, seat } = session;
  const wouldBeLost = session.retirable().length > 0 && !widget.seats.holds(seat);
  return wouldBeLost
    ? panelButton(session, "New contest", "leave")
    : button("New contest", () => widget.open(null), { "data-key": "leave" });
}

/** @param {Session} session */
function switches(session) {
  const { widget, arena } = session;
  const switchBars = () => {
    session.listen();
    arena.drawBars();
  };
  return h(
    "div",
    { class: "row" },
    aidSwitch(widget, "bars", "Win bars", switchBars),
    aidSwitch(widget, "hints", "Hints", arena.turn.draw),
    aidSwitch(widget, "sound", "Sound", () => arena.play("turn")),
  );
}
