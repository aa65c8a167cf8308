// <dice-odds>: see docs/embedding.md. The service bands and words the table, and this draws it.

import { Problem, get } from "../client.js";
import { fill, h } from "../dom.js";
import chartStyles from "../styles/chart.css";
import oddsStyles from "../styles/widgets/odds.css";
import { bearsOnTable, tableQuery } from "./odds/query.js";
import { oddsView } from "./odds/view.js";
import { Widget } from "./widget.js";

/** @import { OddsTable } from "../api.js" */

export default class OddsWidget extends Widget {
  watches = bearsOnTable;
  styles = [chartStyles, oddsStyles];

  /** The table on screen. @type {OddsTable | null} */
  #table = null;

  #fractionsInFull = false;
  #readerChoseBand = false;

  /** @param {AbortSignal} signal */
  async start(signal) {
    const query = tableQuery(this.host);
    // A reader who asks for no bands wants the short distances one by one as well.
    if (this.#readerChoseBand && query.get("band") === "1") query.delete("from");

    try {
      this.#table = /** @type {OddsTable} */ (await get(`table?${query}`, { signal }));
    } catch (error) {
      // A lost connection does not cost the reader the table that they have.
      if (!(this.#table && error instanceof Problem && error.isTemporary)) throw error;
      this.showError(error, () => this.refresh());
    }
    this.#draw();
  }

  #draw() {
    const table = this.#table;
    if (!table) return;

    const placeToCopy = h("div");
    // The reader's mode and band go into the attributes, so that they outlast a change to any
    // other attribute, and the page can read them.
    const view = oddsView(table, this.#fractionsInFull, {
      setMode: (mode) => this.host.setAttribute("mode", mode),
      setBand: (band) => {
        this.#readerChoseBand = true;
        this.host.setAttribute("band", `${band}`);
      },
      toggleFractions: () => {
        this.#fractionsInFull = !this.#fractionsInFull;
        this.#draw();
      },
      save: () =>
        this.load(import("./odds/save.js")).then(
          ({ save }) => save(table, placeToCopy),
          (error) => this.showError(error),
        ),
    });
    fill(this.body, view, placeToCopy);
  }
}
