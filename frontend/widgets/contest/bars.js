import { get } from "../../client.js";
import { button, fill, h } from "../../dom.js";
import { percent } from "../../format.js";
import { recall, remember } from "../../storage.js";
import { colour } from "./words.js";

/** @import { Chances } from "../../types.js" */
/** @import { Widget } from "../widget.js" */
/** @import { Session } from "./session.js" */

/** The player's own switches for the aids, "bars" and "hints". @type {Record<string, boolean>} */
const switches = { bars: true, hints: true, ...recall("aids") };

/** @type {(widget: Widget, aid: string) => boolean} */
export const isOn = (widget, aid) => widget.text(aid) !== "off" && switches[aid];

/** @type {(widget: Widget, aid: string, label: string, changed: () => void) => Node | false} */
export function toggle(widget, aid, label, changed) {
  const input = h("input", { type: "checkbox", checked: switches[aid], "data-key": aid });
  input.onchange = () => {
    switches[aid] = input.checked;
    remember("aids", switches);
    changed();
  };
  return widget.text(aid) !== "off" && h("label", { class: "row" }, input, label);
}

/** Each athlete's chance to win: a strip under the field, and a list. */
export class WinBars {
  #note = h("small");
  #asked = 0;

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    this.rows = session.contest.athletes.map(({ name, entry }) => {
      const [figure, slice] = [h("b"), h("i", { style: colour(entry) })];
      return {
        figure,
        slice,
        row: h("li", { style: colour(entry) }, h("bdi", {}, name), figure, h("i")),
      };
    });
    this.strip = h(
      "div",
      { class: "strip" },
      this.rows.map(({ slice }) => slice),
    );
    const list = h(
      "ul",
      {},
      this.rows.map(({ row }) => row),
    );
    this.node = h("div", { class: "bars" }, h("h3", {}, "Chance to win"), list, this.#note);
  }

  /** @param after How many throws are on show. */
  async update(after = this.session.contest.throws.length) {
    const { widget, path, signal } = this.session;
    const asked = ++this.#asked;
    this.node.hidden = this.strip.hidden = !isOn(widget, "bars");
    if (this.node.hidden) return;
    /** @type {Chances | null} */
    const chances = await get(`${path}/chances`, { query: { after }, signal }).catch(() => null);
    if (asked !== this.#asked) return;
    this.rows.forEach(({ figure, slice, row }, athlete) => {
      const win = chances?.athletes[athlete].win.value;
      fill(figure, win === undefined ? "?" : percent(win));
      for (const node of [row, slice]) node.style.setProperty("--win", `${(win ?? 0) * 100}%`);
    });
    fill(
      this.#note,
      chances
        ? chances.assumes.text
        : ["The chances did not arrive. ", button("Ask again", () => this.update(after))],
    );
  }
}
