// The dialog in which a teacher types or pastes a class list, and checks how it was understood.

import { Problem } from "../../client.js";
import { fill, h } from "../../dom.js";
import { decimal, isolated } from "../../format.js";
import { field, toggles } from "../../views/controls.js";
import { ask } from "../common/dialog.js";
import { counted } from "../common/words.js";
import { readClassList } from "./class-list.js";

/** @import { Entry } from "./class-list.js" */
/** @import { Desk } from "./desk.js" */

/** Room for a hundred rows of a wide register. A longer text would only hold the page up. */
const MOST_CHARACTERS = 20_000;
const TOO_LONG = `This is over ${decimal(MOST_CHARACTERS)} characters. Paste one class's names.`;

/** @type {[boolean, string][]} */
const LAYOUTS = [
  [false, "One pupil to a line"],
  [true, "Several to a line"],
];

/** @param {Desk} desk */
export function addPupils(desk) {
  const box = h("textarea", { rows: 6, required: true, autofocus: true, dir: "auto" });
  // The list itself is never replaced, so it stays scrolled to where the teacher is ticking.
  const [summary, list] = [h("div", { class: "stack" }), h("ul")];
  const preview = h("div", { class: "stack understood", hidden: true }, summary, list);
  /** How the teacher says that a line is to be read. @type {boolean | undefined} */
  let severalToALine;
  /**
   * The teacher's own ticks, by line and name, so that they outlast an edit of another line.
   * @type {Map<string, boolean>}
   */
  const ticks = new Map();

  const isTooLong = () => box.value.length > MOST_CHARACTERS;
  /** @param {Entry} entry */
  const isTicked = (entry) => ticks.get(tickKey(entry)) ?? !entry.isHeading;

  function draw() {
    const reading = readClassList(isTooLong() ? "" : box.value, severalToALine);
    const total = counted(reading.entries.filter(isTicked).length, "pupil");
    preview.hidden = !reading.entries.length;
    fill(
      summary,
      reading.severalToALine !== null && layoutSwitch(reading.severalToALine),
      h("p", { role: "status" }, h("b", {}, `${total} to add.`), " Untick any that is not a name."),
    );
    fill(list, reading.entries.map(entryView));
  }

  /** @param {boolean} present */
  function layoutSwitch(present) {
    const buttons = toggles(LAYOUTS, present, (several) => {
      severalToALine = several;
      box.dispatchEvent(new Event("input", { bubbles: true })); // The form clears its refusal.
    });
    return h("div", { class: "row", role: "group", "aria-label": "How to read a line" }, buttons);
  }

  /** @param {Entry} entry */
  function entryView(entry) {
    const key = tickKey(entry);
    const tick = h("input", { type: "checkbox", checked: isTicked(entry), "data-key": key });
    tick.onchange = () => {
      ticks.set(key, tick.checked);
      draw();
    };
    const remark = entry.isHeading && h("small", {}, " Taken for a heading");
    return h("li", {}, h("label", { class: "tick" }, tick, h("bdi", {}, entry.name), remark));
  }

  async function add() {
    if (isTooLong()) throw new Problem(422, { detail: TOO_LONG });
    const entries = readClassList(box.value, severalToALine).entries.filter(isTicked);
    if (!entries.length) throw new Problem(422, { detail: "Type or tick at least one name." });
    try {
      await desk.send("POST", "pupils", { names: entries.map(({ name }) => name) });
    } catch (error) {
      throw error instanceof Problem ? withLine(error, entries) : error;
    }
  }

  box.oninput = draw;
  const purpose =
    "For pupils with no device, or to have their places ready: a pupil who joins under a name " +
    "from this list takes that place. Type the names, or paste them from a register.";
  ask("Add pupils", "Add", add, h("p", {}, purpose), field("Names, one to a line", box), preview);
}

/** @param {Entry} entry */
function tickKey({ line, name }) {
  return `${line} ${name}`;
}

/**
 * A refusal of `names.3`, put in terms of the line and the name that the teacher sees.
 * @param {Problem} problem
 * @param {Entry[]} entries As they were sent.
 */
function withLine(problem, entries) {
  if ("names" in problem.errors) {
    const detail = `That is ${counted(entries.length, "name")}, which is more than a class takes.`;
    return new Problem(problem.status, { detail });
  }
  const index = entries.findIndex((_, at) => `names.${at}` in problem.errors);
  if (index < 0) return problem;

  const { line, name } = entries[index];
  const [cause] = problem.errors[`names.${index}`];
  return new Problem(problem.status, { detail: `Line ${line}, “${isolated(name)}”: ${cause}` });
}
