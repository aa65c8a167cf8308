// Advice on the choice that is due. The service works it out only when somebody asks.

import { get } from "../../../client.js";
import { h } from "../../../dom.js";
import { percent } from "../../../format.js";
import hintStyles from "../../../styles/widgets/contest/hint.css";
import { optionOf } from "../choices.js";

/** @import { Chances, Contest, Game } from "../../../api.js" */
/** @import { Session } from "../session.js" */

export const styles = [hintStyles];

/** Chances that differ by less than this are level: some are computed in floating point. */
export const LEVEL = 1e-9;

/** Null while the advice is on its way. @type {WeakMap<Contest, Chances | null>} */
const answers = new WeakMap();

/** The hint for the contest on show, which is fetched if need be. @param {Session} session */
export function hintView(session) {
  const { contest, game } = session;
  if (!answers.has(contest)) fetchAdvice(session);
  const chances = answers.get(contest);
  // Advice for a later version is for a turn that is not yet on show.
  return chances?.version === contest.version && adviceView(game, chances);
}

/** @param {Session} session */
async function fetchAdvice({ contest, path, signal, widget, arena }) {
  answers.set(contest, null);
  try {
    answers.set(contest, await get(`${path}/chances`, { signal }));
    widget.clearError();
    arena.turn.draw();
  } catch (error) {
    answers.delete(contest);
    widget.showError(error, arena.turn.draw);
  }
}

/**
 * @param {Game} game
 * @param {Chances} chances Its advice has the best choice first.
 */
function adviceView(game, { advice }) {
  const labels = advice.map(({ choice }) => optionOf(game, choice)?.label);
  const isLevel = advice[0].win.value - advice[advice.length - 1].win.value < LEVEL;
  const figures = advice.map(({ win }, index) => `${labels[index]} ${percent(win.value)}`);
  return h(
    "p",
    { class: "notice hint" },
    h("b", {}, isLevel ? "It makes no difference." : `Go for ${labels[0]?.toLowerCase()}.`),
    h("span", {}, `Chance to win: ${figures.join(" · ")}`),
  );
}
