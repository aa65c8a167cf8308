import { getGame, request } from "../client.js";
import { animate, button, fill, h } from "../dom.js";
import { metres } from "../format.js";
import { diceView, rollDice } from "../views/dice.js";
import styles from "../styles/widgets/throw-and-picker.css";
import { Widget } from "./widget.js";

/** @import { Choice, Game, Throw } from "../types.js" */

/** A strip of grass with a line every 10 m, and a dot where the throw lands. */
class Tape {
  #dot = h("i", { hidden: true });

  /** @param {Game} game */
  constructor({ longest }) {
    this.lines = Math.floor(longest / 10) + 1;
    const marks = Array.from({ length: this.lines }, (_, line) => h("span", {}, line * 10));
    this.node = h("div", { class: "tape", "aria-hidden": "true" }, marks, this.#dot);
  }

  /** @param {number | null} distance */
  async land(distance) {
    this.#dot.hidden = distance === null;
    if (distance === null) return;
    const left = (this.#dot.style.left = `${(distance * 10) / this.lines}%`);
    const frames = [{ left: "0%" }, { scale: 1.9, offset: 0.5 }, { left }];
    await animate(this.#dot, frames, { duration: 600, easing: "ease-out" });
  }
}

/** <dice-throw>: one throw and its working. See docs/embedding.md. */
export default class ThrowWidget extends Widget {
  attributes = ["game", "variations", "turns", "spin", "dice", "release"];
  styles = [styles];

  /** @param {AbortSignal} signal */
  async start(signal) {
    const variations = this.list("variations");
    const game = await getGame(this.text("game") ?? "hammer", variations, signal);
    const options = this.#options(game);
    const [tray, tape] = [h("div"), new Tape(game)];
    const outcome = h("div", { class: "outcome", role: "status" });
    const wind = h("input", { type: "checkbox" });
    const moves = h("div", { class: "moves" });

    /** @type {(route: string, call: object) => Promise<Throw>} */
    const ask = (route, call) => {
      const body = { game: game.id, variations, ...call, wind: wind.checked || undefined };
      return request("POST", route, { body, signal });
    };
    /** @param {Throw} thrown */
    const announce = ({ distance, working }) =>
      fill(
        outcome,
        h(
          "strong",
          { class: distance === null && "foul" },
          distance === null ? "Foul" : metres(distance),
        ),
        " ",
        h("p", { class: "working" }, working),
      );
    /** @param {Choice} choice */
    const roll = async (choice) => {
      // Not `disabled`, which would drop the keyboard's focus at every throw.
      if (moves.ariaDisabled === "true") return;
      moves.ariaDisabled = "true";
      try {
        const thrown = await ask("roll", choice);
        this.clearError();
        fill(outcome);
        fill(tray, diceView(thrown, game.dice));
        await Promise.all([rollDice(tray), tape.land(thrown.distance)]);
        signal.throwIfAborted();
        announce(thrown);
        this.emit("roll", thrown);
      } catch (error) {
        this.showError(error, () => roll(choice));
      }
      moves.ariaDisabled = "false";
    };

    const faces = this.#faces();
    const example =
      faces && (await ask("score", { ...(options.length === 1 && options[0].choice), ...faces }));
    const blanks = { dice: Array(options.at(-1)?.dice).fill(0), release: 0 };
    fill(tray, diceView(example ?? blanks, game.dice));
    if (example) announce(example);
    else fill(outcome, h("p", {}, "How far will it go?"));
    tape.land(example?.distance ?? null);
    fill(
      moves,
      options.map(({ label, choice }) =>
        button(options.length > 1 ? label : "Throw", () => roll(choice), { class: "primary" }),
      ),
    );
    const hasWind = game.variations.some(({ id, active }) => id === "wind" && active);
    fill(
      this.body,
      h(
        "div",
        { class: "stack" },
        h("div", { class: "stage" }, h("h2", {}, game.name), tray, outcome, tape.node),
        hasWind && h("label", { class: "row" }, wind, "Head wind"),
        moves,
        h("small", {}, `Metres = ${game.formula}.`),
      ),
    );
  }

  /** The legal choices, or the one that the tag fixes. @param {Game} game */
  #options({ choices, choice_field: field }) {
    const legal = choices.filter(({ legal }) => legal);
    const wanted = this.text(field)?.toLowerCase();
    const options = legal.filter(({ choice }) => !wanted || `${choice[field]}` === wanted);
    if (options.length) return options;
    throw new Error(
      `${field}: Choose from ${legal.map(({ choice }) => choice[field]).join(", ")}.`,
    );
  }

  /** The faces of a worked example. The service checks them. */
  #faces() {
    const [dice, release] = [this.list("dice"), this.text("release")];
    if (!dice.length && !release) return null;
    return { dice: dice.map((face) => Number(face) || face), release: Number(release) || release };
  }
}
