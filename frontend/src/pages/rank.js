// Sends a file or pasted text to be ranked, and shows what comes back.

import { Problem, get, request } from "../client.js";
import { button, fill, h, tableHead } from "../dom.js";
import { listed, metres } from "../format.js";
import { dropdown } from "../views/controls.js";
import { rulesPicker } from "../views/rules-picker.js";
import { byId, errorNotice } from "./common/page.js";
import { counted } from "./common/words.js";
import { ReadingGrid } from "./rank/grid.js";

/** @import { RankedSheet, SheetRemark, SheetStanding } from "../api.js" */

const EXAMPLE = `Name, Throw 1, Throw 2, Throw 3
Maya, 52, X, 66
Tom, 66, 58, X
Priya, 48, 62, 60
Kofi, X, 54, -
`;
const ENCODINGS = {
  "": "Best guess",
  "windows-1252": "Western European",
  "windows-1250": "Central European",
  "windows-1257": "Baltic",
  "windows-1254": "Turkish",
  "windows-1251": "Cyrillic",
  "windows-1253": "Greek",
  "windows-1255": "Hebrew",
  "windows-1256": "Arabic",
  "windows-874": "Thai",
  "windows-1258": "Vietnamese",
  shift_jis: "Japanese",
  "euc-kr": "Korean",
  gbk: "Simplified Chinese",
  big5: "Traditional Chinese",
  macintosh: "Old Mac",
};
const WARNINGS_IN_VIEW = 5;

const fileInput = /** @type {HTMLInputElement} */ (byId("file"));
const textBox = /** @type {HTMLTextAreaElement} */ (byId("text"));
const fileHint = byId("chosen").textContent;

const grid = new ReadingGrid(() => rank({ moveOn: false }));

/** @type {File | null} Null while the text box is in use. */
let file = null;
/** @type {File | string | undefined} What the standings, the grid and its corrections are of. */
let sheet;
/** @type {{game?: string, variations?: string[], encoding?: string}} */
let query = {};
/** @type {Set<string>} The doubts about this sheet that the reader has checked. */
const checked = new Set();
/** @type {AbortController | undefined} */
let sending;

/**
 * Ranks the chosen file or the typed text. A new sheet starts with no corrections.
 * @param {{moveOn?: boolean}} [options]
 */
function rankChosen(options) {
  const chosen = file ?? textBox.value;
  if (chosen !== sheet) {
    sheet = chosen;
    query.encoding = "";
    checked.clear();
    grid.reset();
  }
  return rank(options);
}

/** @param {{moveOn?: boolean}} [options] Whether to take the reader to the answer. */
async function rank({ moveOn = true } = {}) {
  sending?.abort();
  const { signal } = (sending = new AbortController());
  byId("status").textContent = "Ranking…";

  const body = grid.correctionsAsForm();
  body.set("sheet", new Blob([sheet ?? ""]), "sheet");
  try {
    /** @type {RankedSheet} */
    const ranked = await request("POST", "score/sheet", { body, query, signal });
    showRanked(ranked);
    grid.show(ranked.reading, ranked.warnings);
  } catch (error) {
    if (signal.aborted) return;
    if (!(error instanceof Problem)) throw error;
    showRefusal(error);
  }
  if (moveOn) byId("result-title").focus();
}

/** @param {Problem} problem */
function showRefusal({ errors, message, isTemporary, code, reading }) {
  /** @type {SheetRemark[]} */
  const faults =
    reading?.faults ??
    (errors.sheet ?? [message]).map((text) => ({ message: text, row: null, column: null }));
  const advice = [
    code === "body_too_large" && "This file is too large. Paste the table, or save it as CSV.",
    // A browser will not send a file again once it has changed on disk.
    isTemporary && file && "If the file has changed, choose it again.",
  ];

  byId("status").textContent = "The sheet was not ranked.";
  fill(byId("ranked"));
  fill(
    byId("refusal"),
    advice.map((text) => text && errorNotice(text)),
    faults.map((fault) => errorNotice(fault.message, showButton(fault))),
    isTemporary && button("Try again", () => rank()),
  );
  offerEncodings(false);
  // A request that failed for another reason leaves the grid, with the corrections made in it.
  if (reading || errors.sheet) grid.show(reading, []);
}

/**
 * Shows the warnings, and the standings once no doubt about the winner is left unchecked.
 * @param {RankedSheet} ranked
 */
function showRanked(ranked) {
  const { standings, warnings } = ranked;
  const doubts = warnings.filter((each) => each.could_change_winner && !checked.has(each.message));
  const notices = [...new Set([...doubts, ...warnings])].map((warning) =>
    h("p", { class: "notice" }, h("span", {}, warning.message), showButton(warning)),
  );
  const folded = notices.splice(WARNINGS_IN_VIEW);

  const goOn = () => {
    for (const { message } of doubts) checked.add(message);
    showRanked(ranked);
    byId("result-title").focus();
  };
  const count = counted(standings.length, "athlete");
  const [headline, detail] = doubts.length
    ? [
        "Was the sheet read as you meant?",
        `${counted(doubts.length, "doubt")} could change who wins.`,
      ]
    : [verdict(standings), `${count} ranked.${warnings.length ? " Check the warnings." : ""}`];

  fill(byId("status"), h("strong", {}, headline), ` ${detail}`);
  fill(byId("refusal"));
  fill(
    byId("ranked"),
    notices,
    folded.length > 0 && h("details", {}, h("summary", {}, "More warnings"), folded),
    doubts.length
      ? button("Yes, show the winner", goOn, { class: "primary" })
      : [standingsTable(standings), button("Print", () => print(), { class: "no-print" })],
  );
  offerEncodings(warnings.some(({ code }) => code === "encoding_guessed"));
}

/**
 * A button that goes to a remark's place in the grid, if it has one.
 * @param {SheetRemark} remark
 */
function showButton({ row, column }) {
  const attributes = { class: "no-print", "aria-label": `Show row ${row}` };
  return row !== null && button("Show", () => grid.goTo(row, column), attributes);
}

/** @param {SheetStanding[]} standings */
function verdict(standings) {
  const first = standings.filter(({ place }) => place === 1);
  const [{ name, best }] = first;
  if (first.length === 1)
    return best === null ? `${name} wins.` : `${name} wins with ${metres(best)}.`;
  const who =
    first.length > 4 ? `${first.length} athletes` : listed(first.map((each) => each.name));
  return `${who} are level for first place.`;
}

/** @param {SheetStanding[]} standings */
function standingsTable(standings) {
  const headings = ["Place", "Athlete", "Best", "Second best"];
  const rows = standings.map(({ place, name, best, second_best, marks }) =>
    h(
      "tr",
      {},
      h("td", {}, h("span", { class: "place", "data-place": best !== null && place }, place)),
      h(
        "th",
        { scope: "row" },
        h("bdi", {}, name),
        h("small", {}, marks.map((mark) => mark ?? "X").join(" · ") || "No throws"),
      ),
      h("td", {}, h("b", {}, best ?? "No mark")),
      h("td", {}, second_best ?? "–"),
    ),
  );
  return h(
    "table",
    {},
    h("caption", { class: "sr-only" }, "Standings, in metres"),
    tableHead(headings),
    h("tbody", {}, rows),
  );
}

/** @param {boolean} wasGuessed Once one has been picked, the picker stays for a second try. */
function offerEncodings(wasGuessed) {
  const label = "If names look wrong, read them as";
  const picker = dropdown(label, Object.entries(ENCODINGS), query.encoding, (encoding) => {
    query.encoding = encoding;
    rank({ moveOn: false });
  });
  fill(byId("encoding"), (wasGuessed || Boolean(query.encoding)) && picker);
}

/** @param {typeof query} rules */
function pickRules(rules) {
  query = { ...query, ...rules };
  if (sending) rankChosen({ moveOn: false });
}

/** @param {File | null} chosen Null for the text box. */
function useFile(chosen) {
  file = chosen;
  byId("chosen").textContent = chosen?.name ?? fileHint;
  fileInput.value = ""; // So that the same file, once mended, can be chosen again.
  if (chosen) rankChosen();
}

async function offerGames() {
  try {
    const { games } = await get("games");
    const picked = { game: "", variations: [] };
    fill(byId("rules"), rulesPicker(games, picked, pickRules, { none: "No check" }));
  } catch {
    fill(byId("rules"), button("The games did not load. Try again", offerGames));
  }
}

fileInput.onchange = () => useFile(fileInput.files?.[0] ?? null);
textBox.oninput = () => {
  useFile(null);
  byId("example").hidden = textBox.value !== "";
};
byId("rank").onclick = () => rankChosen();
byId("example").onclick = () => {
  useFile(null);
  textBox.value ||= EXAMPLE;
  rankChosen();
};

// A file may land anywhere on the page, as a miss would make the browser open it instead.
for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
  document.addEventListener(type, (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    byId("drop").classList.toggle("over", type === "dragover");
    if (type === "drop") useFile(event.dataTransfer.files[0] ?? null);
  });
}

offerGames();
