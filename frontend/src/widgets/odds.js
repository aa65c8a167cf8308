import { get, getGame } from "../client.js";
import { fill, h } from "../dom.js";
import chartStyles from "../styles/chart.css";
import oddsStyles from "../styles/widgets/odds.css";
import { distanceTable, rollTable } from "./odds/tables.js";
import { oddsView } from "./odds/view.js";
import { Widget } from "./widget.js";

/** @import * as T from "../odds-types.js" */

/** <dice-odds>: see docs/embedding.md. */
export default class OddsWidget extends Widget {
  attributes = "game turns spin variations athletes table compare mode band from".split(" ");
  styles = [chartStyles, oddsStyles];

  /** @param {AbortSignal} signal */
  async start(signal) {
    const [name = "hammer", turns, spin, variations, athletes] = this.attributes.map((name) =>
      this.text(name),
    );
    const id = this.#read("table", "spin|release|throw|best|winning") ?? "throw";
    const mode = this.#read("mode", "exactly|at-least");
    const [band, from] = ["band", "from"].map(
      (name) => Number(this.#read(name, "[1-9]\\d?", "1 to 99 metres")) || undefined,
    );
    const view = { atLeast: mode ? mode === "at-least" : id === "best", band, from };
    const game = await getGame(name, variations, signal);
    const legal = game.choices.filter(({ legal }) => legal);
    const choices = this.host.hasAttribute("compare") ? legal : [{ choice: { turns, spin } }];
    const columns = await Promise.all(
      choices.map(async ({ choice }) => {
        const query = { variations, athletes, ...choice };
        const odds = await get(`odds/${game.id}`, { query, signal });
        const field = game.choice_field;
        odds.name = legal.find(({ choice }) => choice[field] === odds.choice[field])?.label;
        return odds;
      }),
    );
    const tabulate = id in columns[0] ? distanceTable : rollTable;
    const about = new Set([
      game.name,
      ...game.variations.map(({ name, active }) => active && name),
      legal[1] && columns.map(({ name }) => name).join(" v "),
    ]);
    const subtitle = [...about].filter(Boolean).join(" · ");
    const place = h("div");
    /** @param {Partial<T.View>} change */
    const draw = (change) => {
      const table = tabulate(id, columns, Object.assign(view, change));
      const save = () =>
        this.load(import("./odds/save.js")).then(
          ({ save }) => save(`${subtitle} ${table.title}`, table, place),
          (error) => this.showError(error),
        );
      fill(place);
      fill(this.body, h("small", {}, subtitle), oddsView(table, view, draw, save), place);
    };
    draw({});
  }

  /** @type {(name: string, pattern: string, wanted?: string) => string | undefined} */
  #read(name, pattern, wanted = pattern.replaceAll("|", ", ")) {
    const text = this.text(name)?.toLowerCase();
    if (text && !text.match(`^(${pattern})$`)) throw new Error(`${name}: Choose from ${wanted}.`);
    return text;
  }
}
