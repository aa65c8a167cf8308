import { get } from "../../../client.js";
import { fill, h } from "../../../dom.js";
import { percent } from "../../../format.js";
import { optionOf } from "../words.js";

/** @import { Chances } from "../../../types.js" */

/** Chances that differ by less than this are level: some are computed in floating point. */
export const LEVEL = 1e-9;

/** @type {import("../controls.js").Extra} */
export async function show(session, place) {
  const { contest, game, path, signal } = session;
  /** @type {Chances} */
  const { advice, version } = await get(`${path}/chances`, { signal });
  if (contest !== session.contest || version !== contest.version || !advice.length) return;

  const labels = advice.map(({ choice }) => optionOf(game, choice)?.label);
  const level = advice[0].win.value - advice[advice.length - 1].win.value < LEVEL;
  const figures = advice.map(({ win }, index) => `${labels[index]} ${percent(win.value)}`);
  fill(
    place,
    h(
      "p",
      { class: "notice hint" },
      h("b", {}, level ? "It makes no difference." : `Go for ${labels[0]?.toLowerCase()}.`),
      h("span", {}, `Chance to win: ${figures.join(" · ")}`),
    ),
  );
}
