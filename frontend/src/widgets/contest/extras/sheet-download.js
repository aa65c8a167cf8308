// The button that saves a contest's score sheet as a CSV file.

import { get } from "../../../client.js";
import { button, h } from "../../../dom.js";
import { saveCsv } from "../../../views/download.js";

/** @import { Contest } from "../../../api.js" */
/** @import { Session } from "../session.js" */

/**
 * Where a frame that may not download shows the sheet to copy. It stays while the review around it
 * is drawn again, and goes when the contest changes.
 * @type {WeakMap<Contest, HTMLElement>}
 */
const places = new WeakMap();

/** @param {Session} session */
export function sheetDownload({ contest, path, widget }) {
  const place = places.get(contest) ?? h("div");
  places.set(contest, place);

  async function save() {
    try {
      const sheet = await get(`${path}/sheet.csv`, { readAs: "text" });
      widget.clearError();
      saveCsv(`${contest.game}-${contest.id.slice(0, 6)}.csv`, sheet, place);
    } catch (error) {
      widget.showError(error, save);
    }
  }
  const label = "Download the score sheet (CSV)";
  return h("div", {}, button(label, save, { "data-key": "download" }), place);
}
