// Reads a class list as a teacher types or pastes it: a name to a line, a numbered list, a line of
// names, or cells from a spreadsheet. The page shows the reading before anybody is added.

import { dsvFormat } from "d3-dsv";

/**
 * @typedef {object} Entry
 * @property {string} name
 * @property {number} line The line that it is on, from 1.
 * @property {boolean} isHeading Whether it seems to be a title or a heading, and not a pupil.
 */
/** @typedef {{line: number, cells: string[]}} Row */

/** Invisible marks that come along when text is copied from a right-to-left document. */
const DIRECTION_MARKS = /[\p{Bidi_Control}\ufeff]/gu;
const LINE_BREAKS = /\r\n|[\r\v\f\u0085\u2028\u2029]/g;
/** Where two are as common, the earlier wins: a cell may well hold "Okafor, Ada". */
const DELIMITERS = ["\t", ";", "|", ","];
/** Punctuation alone, such as a line of dashes. */
const RULE = /^[\p{P}\s`=+]*$/u;
/** The Arabic, full-width and ideographic commas, and the semicolons of the same scripts. */
const [OTHER_COMMAS, OTHER_SEMICOLONS] = [/[،，、]/g, /[؛；]/g];
/** "1.", "2)", "(3)", "4 -", "5 " or a bullet, before a name. */
const LIST_MARKER = /^(?:[(#]?\p{Nd}+(?:\s*[.):–．-]|\s)|[•◦▪·*–-])\s*(?=\p{L})/u;
/** A cell beside a name that is a number, a form such as 7B, a date or an email address. */
const NOT_A_NAME = /^\p{Nd}|@|^\P{L}*$/u;

/** How far down the headings may be, under any titles. */
const MOST_HEADING_ROWS = 6;
const GIVEN_NAME =
  /^((first|given|fore|christian) ?names?|first|vorname|prénom|nombre|voornaam|نام)$/iu;
const FAMILY_NAME =
  /^((last|family|sur) ?names?|last|nachname|nom|apellidos?|achternaam|نام خانوادگی)$/iu;
const WHOLE_NAME = /^((full |pupil |student )?names?|pupils?|students?|athletes?|naam)$/iu;

/**
 * @param {string} text
 * @param {boolean} [severalToALine] Whether the parts of a line are pupils of their own. Left out,
 *   they are so if there is just one line, or if long lines differ in their number of parts.
 * @returns {{entries: Entry[], severalToALine: boolean | null}} `severalToALine` is how the text
 *   was read, or null where it makes no difference or a heading settles it.
 */
export function readClassList(text, severalToALine) {
  const { rows, delimiter } = rowsIn(text);
  const heading = rows
    .slice(0, MOST_HEADING_ROWS)
    .findLast(({ cells }) => nameColumns(cells).length > 0);
  const above = rows.filter(({ line }) => heading && line <= heading.line);
  const titles = above.map(({ line, cells }) => entry(line, joined(cells, " "), true));
  const body = rows.slice(above.length);

  if (heading && heading.cells.length > 1) {
    return { entries: [...titles, ...underHeadings(heading, body)], severalToALine: null };
  }

  const lines = body.map(({ line, cells }) => ({ line, cells: namesAmong(cells) }));
  const several = severalToALine ?? seemsSeveralToALine(lines, delimiter);
  // "Okafor, Ada" keeps its comma, which says that the surname comes first.
  const glue = delimiter === "," ? ", " : " ";
  const pupils = lines.flatMap(({ line, cells }) =>
    (several ? cells : [joined(cells, glue)]).map((name) => entry(line, name, false)),
  );
  const matters = lines.some(({ cells }) => cells.length > 1);
  return { entries: [...titles, ...pupils], severalToALine: matters ? several : null };
}

/**
 * A pupil from the name columns of each row. A row that has nothing there, or that repeats the
 * headings, is kept as a heading so that the teacher sees it.
 * @param {Row} heading
 * @param {Row[]} rows
 */
function underHeadings(heading, rows) {
  const columns = nameColumns(heading.cells);
  return rows.map(({ line, cells }) => {
    const parts = columns.map((column) => cells[column]);
    const isPupil = parts.some(Boolean) && cells.join() !== heading.cells.join();
    return entry(line, joined(isPupil ? parts : cells, " "), !isPupil);
  });
}

/** @type {(line: number, name: string, isHeading: boolean) => Entry} */
const entry = (line, name, isHeading) => ({ line, name, isHeading });

/** @type {(cells: (string | undefined)[], glue: string) => string} */
const joined = (cells, glue) => cells.filter(Boolean).join(glue);

/**
 * The lines that are not blank, cut into tidy cells.
 * @param {string} text
 * @returns {{rows: Row[], delimiter: string}}
 */
function rowsIn(text) {
  const plain = text
    .replace(DIRECTION_MARKS, "")
    .replace(OTHER_COMMAS, ",")
    .replace(OTHER_SEMICOLONS, ";")
    .replace(LINE_BREAKS, "\n")
    .replace(/^sep=.$/m, ""); // Excel's note of the delimiter.
  const delimiter = delimiterOf(plain);

  const rows = [];
  let line = 1;
  for (const cells of dsvFormat(delimiter).parseRows(plain)) {
    rows.push({ line, cells: cells.map(tidied) });
    line += cells.join().split("\n").length; // A quoted cell can hold line breaks.
  }
  return { rows: rows.filter(({ cells }) => cells.some(Boolean)), delimiter };
}

/**
 * The delimiter that is on the most lines.
 * @param {string} text
 */
function delimiterOf(text) {
  const lines = text.split("\n");
  const counts = DELIMITERS.map((each) => lines.filter((line) => line.includes(each)).length);
  return DELIMITERS[counts.indexOf(Math.max(...counts))];
}

/** @param {string} cell */
function tidied(cell) {
  return RULE.test(cell) ? "" : cell.replace(/\s+/g, " ").trim().replace(LIST_MARKER, "");
}

/**
 * If these cells are headings, the columns that make up a name, with the given name first.
 * @param {string[]} cells
 */
function nameColumns(cells) {
  const headings = cells.map((cell) => cell.replace(/[_-]/g, " ").replace(/ ?:$/, ""));
  const [given, family, whole] = [GIVEN_NAME, FAMILY_NAME, WHOLE_NAME].map((pattern) =>
    headings.findIndex((heading) => pattern.test(heading)),
  );
  // Beside one half of a name, a plain "Name" is the other half.
  const columns = given < 0 ? [whole, family] : [given, family < 0 ? whole : family];
  return columns.filter((column) => column >= 0);
}

/**
 * The cells that can be names. A line with none, such as a pupil's number alone, is kept whole.
 * @param {string[]} cells
 */
function namesAmong(cells) {
  const names = cells.filter((cell) => !NOT_A_NAME.test(cell));
  return names.length ? names : cells.filter(Boolean);
}

/** @type {(rows: Row[], delimiter: string) => boolean} */
function seemsSeveralToALine(rows, delimiter) {
  const lengths = new Set(rows.map(({ cells }) => cells.length));
  const isProse = delimiter !== "\t" && lengths.size > 1 && Math.max(...lengths) > 2;
  return rows.length === 1 || isProse;
}
