// A sheet's cells as the service read them, in which the reader can correct that reading.

import { button, fill, h } from "../../dom.js";
import { byId } from "../common/page.js";

/** @import { SheetColumn, SheetReading, SheetRemark, SheetRow } from "../../api.js" */

/** @type {Record<SheetColumn["role"], string>} */
const COLUMN_ROLES = {
  name: "Name",
  throw: "Throw",
  throw_off: "Throw-off",
  best: "Best",
  other: "Not used",
};
/** @type {Record<SheetRow["role"], string>} */
const ROW_ROLES = { athlete: "Athlete", heading: "Headings", left_out: "Left out" };

const ROWS_IN_VIEW = 50;
const LONGEST_MEND = 200;
const WIDEST_CELL = 24;

export class ReadingGrid {
  /** @type {Map<string, string>} Each value by its field and place, such as "cell 4:2". */
  #corrections = new Map();
  /** Whether a correction has been made since they were last asked for. */
  #isUnsent = false;
  /** @type {SheetReading | null | undefined} */
  #reading;
  /** @type {SheetRemark[]} */
  #warnings = [];
  #page = 0;
  #corrected;

  /** @param {() => unknown} corrected Called when the sheet should be read again. */
  constructor(corrected) {
    this.#corrected = corrected;
  }

  /** Forgets the sheet and its corrections. */
  reset() {
    this.#corrections.clear();
    this.#page = 0;
    this.show(null, []);
  }

  /** The corrections so far, as the fields of an upload. */
  correctionsAsForm() {
    const form = new FormData();
    for (const [key, value] of this.#corrections) {
      const [field, place] = key.split(" ");
      form.append(field, `${place}:${value}`);
    }
    this.#isUnsent = false;
    return form;
  }

  /**
   * @param {SheetReading | null | undefined} reading None hides the grid.
   * @param {SheetRemark[]} warnings
   */
  show(reading, warnings) {
    this.#reading = reading;
    this.#warnings = warnings;
    this.#draw();
  }

  /**
   * Moves the focus to a cell, or to a row's role.
   * @param {number} row
   * @param {number | null} column
   */
  goTo(row, column) {
    const index = this.#reading?.rows.findIndex((each) => each.row === row) ?? -1;
    if (index < 0) return;
    this.#turnTo(Math.floor(index / ROWS_IN_VIEW));

    const key = column ? `cell ${row}:${column}` : `row ${row}`;
    const control = byId("grid").querySelector(`[data-key="${key}"]`);
    if (control instanceof HTMLElement) control.focus();
  }

  /** @param {number} page */
  #turnTo(page) {
    this.#page = page;
    this.#draw();
  }

  #send() {
    if (this.#isUnsent) this.#corrected();
  }

  /**
   * @param {string} key
   * @param {string} value
   */
  #correct(key, value) {
    this.#corrections.set(key, value);
    this.#isUnsent = true;
  }

  #draw() {
    const { rows = [], columns = [] } = this.#reading ?? {};
    byId("reading").hidden = rows.length === 0 && this.#corrections.size === 0;

    const lastPage = Math.max(0, Math.ceil(rows.length / ROWS_IN_VIEW) - 1);
    this.#page = Math.min(this.#page, lastPage);
    const inView = rows.slice(this.#page * ROWS_IN_VIEW, (this.#page + 1) * ROWS_IN_VIEW);
    const roles = columns.map(({ column, role }) => {
      const picker = this.#picker(`column ${column}`, COLUMN_ROLES, role);
      return h("th", { scope: "col" }, `Column ${column}`, picker);
    });
    const table = h(
      "table",
      {},
      h("thead", {}, h("tr", {}, h("th", { scope: "col" }, "Row"), roles)),
      h("tbody", {}, ...inView.map((row) => this.#row(row, columns))),
    );

    // An answer may arrive while the next cell is being typed in.
    const typing = byId("grid").querySelector("input:focus");
    const caret = typing instanceof HTMLInputElement && [
      typing.selectionStart,
      typing.selectionEnd,
    ];
    fill(byId("grid"), table);
    const resumed = document.activeElement;
    if (caret && resumed instanceof HTMLInputElement) resumed.setSelectionRange(caret[0], caret[1]);

    fill(byId("grid-tools"), lastPage > 0 && this.#pager(inView, lastPage), this.#undoButton());
  }

  /**
   * @param {SheetRow} row
   * @param {SheetColumn[]} columns
   */
  #row({ row, role, cells, reason }, columns) {
    const boxes = columns.map(({ column, role: columnRole }) => {
      const key = `cell ${row}:${column}`;
      const classes = [
        this.#flag(row, column),
        role === "athlete" && columnRole !== "other" && "counted",
        this.#corrections.has(key) && "mended",
      ];
      const box = this.#box(key, `Row ${row}, column ${column}`, cells[column - 1] ?? "");
      return h("td", { class: classes.filter(Boolean).join(" ") }, box);
    });
    const picker = this.#picker(`row ${row}`, ROW_ROLES, role);
    const why = reason && h("small", {}, `as ${reason}`);
    return h(
      "tr",
      { class: role },
      h("th", { scope: "row", class: this.#flag(row, null) }, h("span", {}, row), picker, why),
      boxes,
    );
  }

  /**
   * The class of a cell, or with no column of a row, that a fault or a warning names.
   * @param {number} row
   * @param {number | null} column
   */
  #flag(row, column) {
    /** @param {SheetRemark} remark */
    const isHere = (remark) => remark.row === row && remark.column === column;
    if (this.#reading?.faults.some(isHere)) return "faulty";
    return this.#warnings.some(isHere) && "doubted";
  }

  /**
   * @param {string} key
   * @param {string} label
   * @param {string} text
   */
  #box(key, label, text) {
    const value = this.#corrections.get(key) ?? text;
    const box = h("input", {
      value,
      size: Math.min(Math.max(value.length, 3), WIDEST_CELL),
      maxlength: LONGEST_MEND,
      dir: "auto",
      spellcheck: "false",
      autocapitalize: "off",
      autocomplete: "off",
      enterkeyhint: "done",
      "aria-label": label,
      "data-key": key,
    });
    box.oninput = () => this.#correct(key, box.value);
    box.onblur = () => this.#send();
    box.onkeydown = (event) => void (event.key === "Enter" && this.#send());
    return box;
  }

  /**
   * @param {string} key
   * @param {Record<string, string>} roles
   * @param {string} role As it was read.
   */
  #picker(key, roles, role) {
    const chosen = this.#corrections.get(key) ?? role;
    const options = Object.entries(roles).map(([value, text]) =>
      h("option", { value, selected: value === chosen }, text),
    );
    const picker = h("select", { "aria-label": `Role of ${key}`, "data-key": key }, options);
    picker.onchange = () => {
      this.#correct(key, picker.value);
      this.#send();
    };
    return picker;
  }

  /**
   * @param {SheetRow[]} inView
   * @param {number} lastPage
   */
  #pager(inView, lastPage) {
    /** @type {(label: string, page: number) => HTMLElement} */
    const turner = (label, page) =>
      button(label, () => this.#turnTo(page), {
        disabled: page < 0 || page > lastPage,
        "data-key": label,
        "data-repeat": true,
      });
    return [
      turner("Earlier rows", this.#page - 1),
      h("span", {}, `Rows ${inView[0].row} to ${inView[inView.length - 1].row}`),
      turner("Later rows", this.#page + 1),
    ];
  }

  #undoButton() {
    const undo = () => {
      this.#corrections.clear();
      this.#corrected();
      byId("grid").focus();
    };
    return this.#corrections.size > 0 && button("Undo my corrections", undo);
  }
}
