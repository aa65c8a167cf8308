// Saves a table for a spreadsheet. Loaded when the reader asks for it.

import { fill, h } from "../../dom.js";
import { copyBox } from "../../views/copy.js";
import { download } from "../../views/download.js";

/** @import { Table } from "../../odds-types.js" */

/** Text that Excel would run as a formula, or take for a date, as it takes 1/6. */
const NEEDS_GUARD = /^\s*[=+\-@]|^\d+\/\d+$/;

/** @param {Table} table */
function cellsOf({ headings, series, rows }) {
  const pairs = series.flatMap((name) => [name, `${name} (exact)`]);
  const body = rows.map(({ cells, chances }) => [
    ...cells,
    // A spreadsheet keeps 15 digits, and past those a sum of floats has only noise.
    ...chances.flatMap(({ value, fraction }) => [`${+value.toPrecision(15)}`, fraction ?? ""]),
  ]);
  return [[...headings, ...pairs], ...body].map((row) =>
    row.map((cell) => (NEEDS_GUARD.test(cell) ? `'${cell}` : cell)),
  );
}

/** @param {string} cell */
const quoted = (cell) => (/[",\r\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);

/** @type {(name: string, rows: string[][]) => void} */
function downloadCsv(name, rows) {
  const lines = rows.map((row) => `${row.map(quoted).join(",")}\r\n`);
  const file = new Blob(["\ufeff", ...lines], { type: "text/csv" });
  download(`${name.toLowerCase().replace(/\W+/g, "-")}.csv`, file);
}

/**
 * A sandbox blocks downloads without a word, so a frame also offers the table to copy.
 * @type {(name: string, table: Table, place: HTMLElement) => void}
 */
export function save(name, table, place) {
  const rows = cellsOf(table);
  const sandboxed = window.origin === "null";
  if (!sandboxed) downloadCsv(name, rows);
  if (!sandboxed && window === window.top) return;

  const why = sandboxed ? "This page blocks downloads." : "No download?";
  const text = rows.map((row) => row.join("\t")).join("\n");
  fill(
    place,
    h(
      "div",
      { class: "stack", style: { "margin-top": "12px" } },
      h("p", { class: "notice" }, `${why} Copy the table, and paste it into a spreadsheet.`),
      copyBox("The table, to paste into a spreadsheet", text, "Copy the table"),
    ),
  );
  place.querySelector("button")?.focus();
}
