import { Problem, get } from "../client.js";
import { button, fill, h } from "../dom.js";
import { chanceView } from "../views/chance.js";
import { barChart, tint } from "../views/chart.js";
import { Widget } from "./widget.js";

/** @import { Column, Table, View } from "../odds-types.js" */
/** @import { Game } from "../types.js" */

/** @param {string} name */
const load = (name) => import(`./odds/${name}.js`).catch(() => Promise.reject(new Problem(0)));

/** @param {Table} table */
const figuresView = ({ figures = [], series }) =>
  figures.map(([name, meaning, values]) =>
    h(
      "p",
      {},
      name,
      values.map((value, index) =>
        h(
          "b",
          { style: tint(index) },
          series[1] && h("span", { class: "sr-only" }, ` ${series[index]} `),
          value,
        ),
      ),
      h("small", {}, meaning),
    ),
  );

/** @type {(table: Table, view: View) => Node} */
const tableView = ({ caption, heading, effects = [], series, rows }, { inFull }) =>
  h(
    "table",
    {},
    h("caption", {}, caption),
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        [heading, ...effects, ...series].map((name) => h("th", { scope: "col" }, name)),
      ),
    ),
    h(
      "tbody",
      {},
      rows.map(({ label, foul, effects, chances }) =>
        h(
          "tr",
          { class: foul && "foul" },
          h("th", { scope: "row" }, label),
          effects?.map((effect) => h("td", {}, effect)),
          chances.map((chance) => h("td", {}, chanceView(chance, inFull))),
        ),
      ),
    ),
  );

/** <dice-odds>: see docs/embedding.md. */
export default class OddsWidget extends Widget {
  attributes = "game turns spin variations athletes table compare mode band from".split(" ");
  styles = ["chart", "odds"];

  /** @param {AbortSignal} signal */
  async start(signal) {
    const id = this.#word("table", ["throw", "best", "winning", "spin", "release"]);
    const mode = this.#word(
      "mode",
      id === "best" ? ["at-least", "exactly"] : ["exactly", "at-least"],
    );
    const view = {
      atLeast: mode === "at-least",
      band: this.#metres("band"),
      from: this.#metres("from"),
    };
    const path = encodeURIComponent(this.text("game") ?? "hammer");
    const [variations, athletes, turns, spin] = ["variations", "athletes", "turns", "spin"].map(
      (name) => this.text(name),
    );
    /** @type {[Game, typeof import("./odds/rolls.js")]} */
    const [game, { tabulate }] = await Promise.all([
      get(`games/${path}`, { query: { variations }, signal }),
      load(["spin", "release"].includes(id) ? "rolls" : "distances"),
    ]);
    const legal = game.choices.filter(({ legal }) => legal);
    const compare = this.host.hasAttribute("compare") && this.text("compare") !== "false";
    /** @type {Column[]} */
    const columns = await Promise.all(
      (compare ? legal.map(({ choice }) => choice) : [{ turns, spin }]).map(async (choice) => {
        const odds = await get(`odds/${path}`, {
          query: { variations, athletes, ...choice },
          signal,
        });
        const field = game.choice_field;
        return {
          ...odds,
          name: legal.find(({ choice }) => choice[field] === odds.choice[field])?.label,
        };
      }),
    );
    signal.throwIfAborted();

    const about = new Set([
      game.name,
      ...game.variations.flatMap(({ name, active }) => (active ? name : [])),
      ...(legal[1] && tabulate(id, columns, view).band
        ? [columns.map(({ name }) => name).join(" v ")]
        : []),
    ]);
    /** @param {Partial<View>} change */
    const draw = (change) =>
      this.#draw(
        [...about].join(" · "),
        tabulate(id, columns, Object.assign(view, change)),
        view,
        draw,
      );
    draw({});
  }

  /** @type {(about: string, table: Table, view: View, change: (view: Partial<View>) => void) => void} */
  #draw(about, table, view, change) {
    const { title, caption, series, rows, band } = table;
    /** @type {(label: string, on: boolean | undefined, then: Partial<View>) => Node} */
    const toggle = (label, on, then) =>
      button(label, () => change(then), { "aria-pressed": `${!!on}`, "data-key": label });
    const widths = [...new Set([1, 2, 4, 5, 10, band ?? 1])].sort((a, b) => a - b);
    const bands = h(
      "select",
      { "aria-label": "Group the distances", "data-key": "band" },
      widths.map((width) =>
        h("option", { selected: width === band }, width > 1 ? `${width} m bands` : "No bands"),
      ),
    );
    bands.onchange = () => change({ band: widths[bands.selectedIndex], from: undefined });
    const chart = barChart({
      title: `Bar chart. ${caption}. The table has the figures.`,
      labels: rows.map(({ short }) => short),
      series: series.map((name, index) => ({
        name,
        values: rows.map(({ chances }) => chances[index].value),
      })),
      fouls: rows.flatMap(({ foul }, at) => (foul ? at : [])),
      axis: band ? "Metres" : "Roll",
    });
    const fractions = rows.flatMap(({ chances }) => chances.map(({ fraction }) => fraction));
    const saved = h("div");
    const save = () =>
      load("save").then(
        ({ save }) => save(`${about} ${title}`, table, saved),
        (error) => this.showError(error),
      );

    fill(
      this.body,
      h("small", { class: "about" }, about),
      h("h2", {}, title),
      h("div", { class: "figures" }, figuresView(table)),
      h(
        "div",
        { class: band ? "odds" : "odds rolls" },
        h(
          "div",
          {},
          band &&
            h(
              "div",
              { class: "row" },
              toggle("Exactly", !view.atLeast, { atLeast: false }),
              toggle("At least", view.atLeast, { atLeast: true }),
              bands,
            ),
          chart,
        ),
        tableView(table, view),
      ),
      h(
        "div",
        { class: "row end" },
        h(
          "small",
          {},
          fractions[0]
            ? "Counted, not simulated."
            : "Computed in floating point, to within 0.0000001%.",
        ),
        fractions.some((each) => /\d{13}/.test(`${each}`)) &&
          toggle("Fractions in full", view.inFull, { inFull: !view.inFull }),
        button("Download CSV", save),
      ),
      saved,
    );
  }

  /** The first word is the default. @type {(name: string, words: string[]) => string} */
  #word(name, words) {
    const word = this.text(name)?.toLowerCase() ?? words[0];
    if (words.includes(word)) return word;
    throw new Error(`${name}: Choose one of ${words.join(", ")}.`);
  }

  /** @param {string} name */
  #metres(name) {
    const text = this.text(name);
    if (text && !/^[1-9]\d?$/.test(text))
      throw new Error(`${name}: Give a whole number from 1 to 99.`);
    return text ? +text : undefined;
  }
}
