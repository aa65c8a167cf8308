// The pupils and their groups, and what the teacher can do to each.

import { button, h } from "../../dom.js";
import { dropdown, field } from "../../views/controls.js";
import { legalChoices } from "../../views/game-options.js";
import { namesIn } from "../../views/names.js";
import { ask, openDialog } from "../common/dialog.js";
import { action, choiceLabel, contestWidget } from "../common/room.js";

/** @import { Desk, Group, Pupil } from "../../class-types.js" */
/** @import { Strategy } from "../../types.js" */

/** @param {Desk} desk */
export function rosterView(desk) {
  const { pupils, groups } = desk.state;
  if (groups.length)
    return h(
      "div",
      { class: "groups" },
      groups.map((group) => groupView(desk, group)),
    );
  if (pupils.length) return pupilList(desk, pupils);
  return h("p", { class: "muted" }, "Names appear here as pupils join.");
}

/** @param {Desk} desk */
export function addPupils(desk) {
  const box = h("textarea", { rows: 8, required: true, autofocus: true });
  ask(
    "Add pupils",
    "Add",
    () => desk.send("POST", "pupils", { names: namesIn(box.value) }),
    h("p", {}, "For pupils with no device. Any device in their group can throw for them."),
    field("Names, one to a line", box),
  );
}

/** @type {(desk: Desk, pupils: Pupil[]) => Node} */
function pupilList(desk, pupils) {
  /** @param {Pupil} pupil */
  function chip(pupil) {
    const notes = [choiceLabel(desk.game, pupil.assigned), !pupil.has_device && "no device"];
    const label = [h("bdi", {}, pupil.name), " ", h("small", {}, notes.filter(Boolean).join(", "))];
    return button(label, () => editPupil(desk, pupil), { "data-key": `pupil-${pupil.id}` });
  }
  return h(
    "ul",
    { class: "pupils" },
    pupils.map((pupil) => h("li", {}, chip(pupil))),
  );
}

/** @type {(desk: Desk, group: Group) => Node} */
function groupView(desk, { number, contests, playing, next }) {
  const { series, started } = desk.state;
  const members = desk.state.pupils.filter((pupil) => pupil.group === number);
  const latest = contests.at(-1);
  const done = contests.length - Number(playing);
  const progress = playing
    ? `Contest ${contests.length} of ${series}`
    : `${done} of ${series} played`;
  function look() {
    const widget = contestWidget(`${latest}`, desk.pass.token);
    openDialog(`Group ${number}, contest ${contests.length}`, widget).classList.add("wide");
  }
  /** @param {string} label */
  const named = (label) => ({
    "aria-label": `${label} for group ${number}`,
    "data-key": `${label}-${number}`,
  });
  const goOn = () => desk.send("POST", "contests", { group: number, number: next });
  return h(
    "div",
    { class: "group", role: "group", "aria-label": `Group ${number}` },
    h(
      "div",
      { class: "row spread" },
      h("h3", {}, `Group ${number}`),
      started && h("small", {}, progress),
    ),
    started && h("progress", { max: series, value: done, "aria-label": "Contests played" }),
    pupilList(desk, members),
    members.length === 1 && h("small", {}, "Plays against the computer while alone."),
    !members.some((pupil) => pupil.has_device) &&
      h("small", {}, "Needs a device: one of them joins, using the name shown here."),
    h(
      "div",
      { class: "row" },
      latest && button("Open", look, named("Open")),
      next && action("Next contest", goOn, named("Next contest")),
    ),
  );
}

/** @type {(desk: Desk, pupil: Pupil) => void} */
function editPupil(desk, pupil) {
  const path = `pupils/${pupil.id}`;
  const name = h("input", { value: pupil.name, required: true, autocomplete: "off" });
  /** @type {Partial<Pupil>} */
  const changes = {};
  const numbers = desk.state.groups.map(({ number }) => number);
  /** @type {[number | null, string][]} */
  const groups = numbers.map((number) => [number, `Group ${number}`]);
  groups.push([Math.max(...numbers) + 1, "A new group"]);
  /** @type {[Strategy | null, string][]} */
  const choices = [[null, "The pupil chooses"], ...legalChoices(desk.game)];

  /** @type {(label: string, text: string, route: string) => Node} */
  const drastic = (label, text, route) =>
    button(label, () => {
      dialog.close();
      ask(`${pupil.name}`, label, () => desk.send("DELETE", route), h("p", {}, text));
    });
  const dialog = ask(
    pupil.name,
    "Save",
    () => desk.send("PATCH", path, { ...changes, name: name.value }),
    field("Name", name),
    choices.length > 2 &&
      dropdown(
        "Choice, from the next contest",
        choices,
        pupil.assigned,
        (to) => (changes.assigned = to),
      ),
    pupil.group && dropdown("Group", groups, pupil.group, (to) => (changes.group = to)),
  );
  const freed = `Their device is signed out, and their group's devices can throw for them. While joining is open, they can join again as “${pupil.name}” and carry on.`;
  const removed =
    "They leave the class at once. Their throws stay on the board, without their name.";
  dialog.append(
    h(
      "div",
      { class: "row drastic" },
      pupil.has_device && drastic("Free their place", freed, `${path}/device`),
      drastic("Remove", removed, path),
    ),
  );
}
