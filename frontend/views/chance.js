import { h } from "../dom.js";
import { percent } from "../format.js";

/**
 * A percentage and its exact fraction, styled by styles/odds.css. A long fraction is stacked, and a
 * huge one is clipped unless `inFull`.
 * @type {(chance: import("../types.js").Chance, inFull?: boolean) => HTMLElement}
 */
export function chanceView({ value, fraction }, inFull) {
  const [top, low] = fraction?.split("/") ?? [];
  const clipped = !inFull && low?.length > 12;
  const exact =
    low?.length > 5
      ? h(
          "small",
          { class: clipped ? "stacked clipped" : "stacked", "aria-hidden": clipped && "true" },
          h("span", {}, top),
          h("span", { class: "sr-only" }, "/"),
          h("span", {}, low),
        )
      : low && h("small", {}, fraction);
  return h("span", { class: "chance" }, h("b", {}, value ? percent(value) : "0%"), " ", exact);
}
