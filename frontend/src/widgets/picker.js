import { Problem, request } from "../client.js";
import { animate, button, fill, h } from "../dom.js";
import { tint } from "../views/chart.js";
import { namesIn } from "../views/names.js";
import styles from "../styles/widgets/throw-and-picker.css";
import { Widget } from "./widget.js";

/** <dice-picker>: draws names out of a hat. See docs/embedding.md. */
export default class PickerWidget extends Widget {
  attributes = ["names"];
  styles = [styles];

  /** @param {AbortSignal} signal */
  start(signal) {
    const box = h("textarea", { rows: 5 }, this.list("names").join("\n"));
    const outcome = h("div", { class: "outcome", role: "status" });
    const list = h("ol", { class: "drawn", "aria-label": "The order" });
    const moves = h("div", { class: "moves" });
    /** The service draws the whole order at once, and we reveal it. @type {string[]} */
    let order = [];
    let busy = false;

    const offer = () => {
      const over = order.length > 0 && list.children.length === order.length;
      fill(
        moves,
        over
          ? button("Start again", reset, { "data-key": "one" })
          : [
              button("Draw a name", () => reveal(1), { class: "primary", "data-key": "one" }),
              button("Draw all", () => reveal(Infinity), { "data-key": "one" }),
            ],
      );
    };
    const reset = () => {
      order = [];
      fill(list);
      fill(outcome, h("p", {}, "Who goes first?"));
      offer();
    };
    const drawOrder = async () => {
      const typed = box.value;
      const names = namesIn(typed);
      if (names.length < 2) throw new Error("Type two names or more, one on each line.");
      const answer = await request("POST", "draw", { body: { names }, signal });
      if (box.value === typed) order = answer.order;
    };
    /** @param {number} count */
    const reveal = async (count) => {
      if (busy) return;
      busy = true;
      try {
        if (!order.length) await drawOrder();
        this.clearError();
      } catch (error) {
        this.showError(error instanceof Problem ? error.plain : error);
      }
      busy = false;
      const first = list.children.length;
      const names = order.slice(first, first + count);
      if (!names.length) return;
      list.append(
        ...names.map((name, at) => h("li", { style: tint(first + at) }, h("bdi", {}, name))),
      );
      const headline = h("strong", {}, names[0]);
      const rest =
        names[1] && h("span", { class: "sr-only" }, `. Then ${names.slice(1).join(", ")}`);
      fill(outcome, h("p", {}, `Number ${first + 1} of ${order.length}: `), headline, rest);
      animate(headline, [{ scale: 0.3, opacity: 0 }, { scale: 1.15 }, { scale: 1 }], {
        duration: 350,
      });
      if (list.children.length < order.length) return;
      offer();
      this.emit("draw", { order });
    };

    box.oninput = reset;
    reset();
    fill(
      this.body,
      h(
        "div",
        { class: "picker" },
        h("label", { class: "stack" }, "Names, one on each line", box),
        h(
          "div",
          { class: "stack" },
          h("div", { class: "stage" }, h("h2", {}, "Name picker"), outcome),
          moves,
        ),
      ),
      list,
    );
  }
}
