// Lets a device say which athlete it is.

import { button, h } from "../../../dom.js";
import whoStyles from "../../../styles/widgets/contest/who.css";
import { badge } from "../athlete.js";

/** @import { Seat } from "../seats.js" */
/** @import { Session } from "../session.js" */
/** @import { PanelView } from "./panel.js" */

export const styles = [whoStyles];

/**
 * A button for each person in the contest, one for watching and, for the host, one for everyone.
 * @param {Session} session
 * @param {string} place Keeps the buttons' keys apart, where two sets are on show.
 * @param {() => void} [chosen]
 */
export function whoButtons(session, place, chosen) {
  const { contest, seat, isHost } = session;
  /**
   * @param {Seat["entry"]} entry
   * @param {import("../../../dom.js").Child} label
   */
  const option = (entry, label) => {
    const choose = () => {
      session.become(entry);
      chosen?.();
    };
    const attributes = {
      "aria-pressed": `${entry === seat.entry}`,
      "data-key": `${place}-${entry}`,
    };
    return button(label, choose, attributes);
  };
  const people = contest.athletes
    .filter(({ computer }) => !computer)
    .sort((a, b) => a.entry - b.entry)
    .map((athlete) => option(athlete.entry, [badge(athlete), h("bdi", {}, athlete.name)]));
  return h(
    "div",
    { class: "row people", role: "group", "aria-label": "This phone is" },
    people,
    isHost && option(null, "Everyone"),
    option("nobody", "Just watch"),
  );
}

/** What an invitation opens with. @param {Session} session */
export const question = (session) =>
  h("div", { class: "question stack" }, h("h3", {}, "Who are you?"), whoButtons(session, "ask"));

/** @type {PanelView} */
export function whoPanel(session, panel) {
  const advice = session.isHost
    ? "Pick one athlete, and a stray tap cannot throw for anybody else. You are still the host."
    : "This phone throws for the athlete that you pick, and tells you when it is their turn.";
  return {
    title: "Whose phone is this?",
    content: [h("p", {}, advice), whoButtons(session, "who", panel.close)],
  };
}
