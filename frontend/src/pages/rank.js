// Sends a file or pasted text to be ranked, and shows what comes back.

import { Problem, get, request } from "../client.js";
import { button, fill, h, tableHead } from "../dom.js";
import { listed, metres } from "../format.js";
import { dropdown } from "../views/controls.js";
import { rulesPicker } from "../views/rules-picker.js";
import { byId, errorNotice } from "./common/page.js";
import { counted } from "./common/words.js";

/** @import { Standing } from "../types.js" */
/** @typedef {{standings: Omit<Standing, "athlete">[], warnings: {code: string, message: string}[]}} Ranked */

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

/** @type {File | null} */
let file = null;
/** @type {{game?: string, variations?: string[], encoding?: string}} */
let query = {};
/** @type {AbortController | undefined} */
let sending;

/** @param {{moveOn?: boolean}} [options] Whether to take the reader to the answer. */
async function rank({ moveOn = true } = {}) {
  sending?.abort();
  const { signal } = (sending = new AbortController());
  byId("status").textContent = "Ranking…";
  fill(byId("refusal"));
  try {
    const body = file ?? new Blob([textBox.value]);
    showRanked(await request("POST", "score/sheet", { body, query, signal }));
  } catch (error) {
    if (signal.aborted) return;
    if (!(error instanceof Problem)) throw error;
    showRefusal(error);
  }
  if (moveOn) byId("result-title").focus();
}

/** @param {Problem} problem */
function showRefusal({ errors, message, passing, code }) {
  const faults = errors.sheet ?? [message];
  const advice = [
    code === "body_too_large" && "This file is too large. Paste the table, or save it as CSV.",
    // A browser will not send a file again once it has changed on disk.
    passing && file && "If the file has changed, choose it again.",
  ];
  byId("status").textContent = "The sheet was not ranked.";
  fill(byId("ranked"));
  fill(
    byId("refusal"),
    [...advice, ...faults].map((text) => text && errorNotice(text)),
    passing && button("Try again", () => rank()),
  );
}

/** @param {Ranked} ranked */
function showRanked({ standings, warnings }) {
  const notices = warnings.map(({ message }) => h("p", { class: "notice" }, message));
  const folded = notices.splice(WARNINGS_IN_VIEW);
  const count = counted(standings.length, "athlete");
  const check = warnings.length ? " Check the warnings." : "";
  fill(byId("status"), h("strong", {}, verdict(standings)), ` ${count} ranked.${check}`);
  fill(
    byId("ranked"),
    notices,
    folded.length > 0 && h("details", {}, h("summary", {}, "More warnings"), folded),
    (query.encoding || warnings.some(({ code }) => code === "encoding_guessed")) &&
      encodingPicker(),
    standingsTable(standings),
    button("Print", () => print(), { class: "no-print" }),
  );
}

/** @param {Ranked["standings"]} standings */
function verdict(standings) {
  const first = standings.filter(({ place }) => place === 1);
  const [{ name, best }] = first;
  if (first.length === 1)
    return best === null ? `${name} wins.` : `${name} wins with ${metres(best)}.`;
  const who =
    first.length > 4 ? `${first.length} athletes` : listed(first.map((each) => each.name));
  return `${who} are level for first place.`;
}

/** @param {Ranked["standings"]} standings */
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

function encodingPicker() {
  const label = "If names look wrong, read them as";
  const picker = dropdown(label, Object.entries(ENCODINGS), query.encoding, (encoding) =>
    change({ encoding }),
  );
  return h("div", { class: "no-print" }, picker);
}

/** @param {typeof query} options */
function change(options) {
  query = { ...query, ...options };
  if (sending) rank({ moveOn: false });
}

/** @param {File | null} chosen Null for the text box. */
function useFile(chosen) {
  file = chosen;
  query.encoding = "";
  byId("chosen").textContent = chosen?.name ?? fileHint;
  fileInput.value = ""; // So that the same file, once mended, can be chosen again.
  if (chosen) rank();
}

async function offerGames() {
  try {
    const { games } = await get("games");
    const picked = { game: "", variations: [] };
    fill(byId("rules"), rulesPicker(games, picked, change, { none: "No check" }));
  } catch {
    fill(byId("rules"), button("The games did not load. Try again", offerGames));
  }
}

fileInput.onchange = () => useFile(fileInput.files?.[0] ?? null);
textBox.oninput = () => {
  useFile(null);
  byId("example").hidden = textBox.value !== "";
};
byId("rank").onclick = () => rank();
byId("example").onclick = () => {
  useFile(null);
  textBox.value ||= EXAMPLE;
  rank();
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
