// The pupils and their groups.

import { button, h } from "../../dom.js";
import { listed } from "../../format.js";
import { openDialog } from "../common/dialog.js";
import { action, choiceInForce, contestWidget, seriesLength } from "../common/room.js";
import { editPupil, sharersOf } from "./edit-pupil.js";

/** @import { Group, Pupil } from "../../api.js" */
/** @import { Desk } from "./desk.js" */

/** @param {Desk} desk */
export function rosterView(desk) {
  const { pupils, groups } = desk.state;
  if (!pupils.length) return h("p", { class: "muted" }, "Names appear here as pupils join.");
  if (!groups.length) return pupilList(desk, pupils);

  const cards = groups.map((group) => groupView(desk, group));
  return h("div", { class: "groups" }, cards);
}

/**
 * @param {Desk} desk
 * @param {Pupil[]} pupils
 */
function pupilList(desk, pupils) {
  const items = pupils.map((pupil) => h("li", {}, pupilButton(desk, pupil)));
  return h("ul", { class: "pupils" }, items);
}

/**
 * @param {Desk} desk
 * @param {Pupil} pupil
 */
function pupilButton(desk, pupil) {
  const sharers = sharersOf(desk, pupil).map(({ name }) => name);
  const notes = [
    choiceInForce(desk.game, pupil),
    !pupil.has_device && "No device",
    sharers.length > 0 && `Shares a device with ${listed(sharers)}`,
  ];
  const label = [
    h("bdi", {}, pupil.name),
    notes.map((note) => note && [" ", h("small", {}, note)]),
  ];
  return button(label, () => editPupil(desk, pupil), { "data-key": `pupil-${pupil.id}` });
}

/**
 * @param {Desk} desk
 * @param {Group} group
 */
function groupView(desk, group) {
  const { started, series, pupils } = desk.state;
  const title = `Group ${group.number}`;
  const members = pupils.filter((pupil) => pupil.group === group.number);
  const lacksDevice = !members.some((pupil) => pupil.has_device);

  const length = seriesLength(series, group);
  const opened = group.contests.length;
  const finished = group.playing ? opened - 1 : opened;
  const progress = group.playing
    ? `Contest ${opened} of ${length}`
    : `${finished} of ${length} played`;

  return h(
    "div",
    { class: "group", role: "group", "aria-label": title },
    h("div", { class: "row spread" }, h("h3", {}, title), started && h("small", {}, progress)),
    started && h("progress", { max: length, value: finished, "aria-label": "Contests played" }),
    pupilList(desk, members),
    members.length === 1 && h("small", {}, "Plays against the computer while alone."),
    lacksDevice && h("small", {}, "Needs a device: one of them joins, using the name shown here."),
    groupButtons(desk, group),
  );
}

/**
 * @param {Desk} desk
 * @param {Group} group
 */
function groupButtons(desk, { number, contests, next }) {
  const latest = contests.at(-1);

  /** @param {string} id */
  function openContest(id) {
    const title = `Group ${number}, contest ${contests.length}`;
    openDialog(title, contestWidget(id, desk.pass.token)).classList.add("wide");
  }

  function startNext() {
    return desk.send("POST", "contests", { group: number, number: next });
  }

  /**
   * Every group has these buttons, so a screen reader needs to hear whose they are.
   * @param {string} label
   */
  function named(label) {
    return { "aria-label": `${label} for group ${number}`, "data-key": `${label}-${number}` };
  }

  return h(
    "div",
    { class: "row" },
    latest && button("Open", () => openContest(latest), named("Open")),
    next && action("Next contest", startNext, named("Next contest")),
  );
}
