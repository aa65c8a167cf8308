import { h } from "../dom.js";
import { percent } from "../format.js";

/** @type {import("../odds-types.js").ChanceView} */
export function chanceView({ value, fraction }, inFull) {
  const [top, low] = fraction?.split("/") ?? [];
  const clipped = !inFull && low?.length > 12;
  const exact = low?.length > 5 ? [top, "/", low].map((part) => h("span", {}, part)) : fraction;
  return h(
    "span",
    { class: "chance" },
    h("b", {}, value ? percent(value) : "0%"),
    " ",
    h("small", { "aria-hidden": clipped && "true" }, exact),
  );
}
