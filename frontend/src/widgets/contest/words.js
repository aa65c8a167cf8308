import { h } from "../../dom.js";
import { listed, metres } from "../../format.js";

/** @import { Choice, Contest, Game, Throw } from "../../types.js" */

/** @param {number} entry */
export const colour = (entry) => ({ "--athlete": `var(--series-${entry})` });

/** "A" for Ann, and "P2" for Player 2. @param {string} name */
export const initial = (name) =>
  ([...name][0] ?? "").toUpperCase() + (/.(\d)$/.exec(name)?.[1] ?? "");

/** @param {{name: string, entry: number}} athlete */
export const badge = ({ name, entry }) =>
  h("span", {
    class: "badge",
    style: colour(entry),
    "data-initial": initial(name),
    "aria-hidden": "true",
  });

/**
 * The game's entry for a choice, or for the choice that a throw made.
 * @type {(game: Game, made: Choice | Throw) => Game["choices"][0] | undefined}
 */
export const optionOf = ({ choices, choice_field: field }, made) =>
  choices.find(({ choice }) => choice[field] === Reflect.get(made, field));

/** @param {Game} game */
export const hasChoice = ({ choices }) => choices.filter(({ legal }) => legal).length > 1;

/** @param {Throw} thrown */
export const result = ({ foul, distance, total }) =>
  foul ? "Foul" : distance === null ? `${total}` : metres(distance);

/** @type {(contest: Contest, athletes: number[]) => string} */
const names = (contest, athletes) => listed(athletes.map((index) => contest.athletes[index].name));

/** @param {Contest} contest */
export function headline(contest) {
  const { next, winner, standings } = contest;
  if (next) return `${names(contest, [next.athlete])} to throw`;
  if (winner !== null) return `${names(contest, [winner])} wins!`;
  return `${listed(standings.flatMap(({ place, name }) => (place === 1 ? name : [])))} share the win!`;
}

/** @type {(before: Contest, after: Contest) => string | false} */
export function newLeader(before, after) {
  const [was, now] = [before, after].map(
    ({ standings: [first, second] }) => second.place > 1 && first.name,
  );
  return now !== was && now && `${now} takes the lead!`;
}

/** @param {Contest} contest */
export function stage({ next, rounds }) {
  if (!next) return "Final result";
  return next.round ? `Round ${next.round} of ${rounds}` : "Throw-off";
}

/**
 * What everyone must know just now, by kind.
 * @type {(contest: Contest, game: Game) => [string, string][]}
 */
export function bulletins(contest, game) {
  const { next, cut, throw_off } = contest;
  if (!next) return [];
  if (throw_off) {
    const level = `${names(contest, throw_off.athletes)} are ${throw_off.attempt > 1 ? "still " : ""}level`;
    return [["throw-off", `Throw-off! ${level}. ${game.throw_off.description}`]];
  }
  /** @type {[string, string][]} */
  const news = cut ? [["cut", `Through the cut: ${names(contest, cut.through)}`]] : [];
  if (next.wind) news.push(["wind", "Heads: a head wind this round!"]);
  if (next.wind === false) news.push(["calm", "Tails: no wind this round"]);
  return news;
}

/**
 * A throw-off of dice alone is not measured in metres.
 * @type {(contest: Contest, game: Game) => string}
 */
export function toBeat({ next }, game) {
  const mark = next?.mark_to_beat;
  return mark ? `To beat: ${next.round || !game.throw_off.dice ? metres(mark) : mark}` : "";
}

/** @param {Contest} contest */
export function lastThrow({ throws, athletes }) {
  const { athlete, working } = throws[throws.length - 1];
  return `${athletes[athlete].name}: ${working}`;
}

/**
 * What changed, for a screen reader.
 * @type {(before: Contest, after: Contest, game: Game) => string}
 */
export function commentary(before, after, game) {
  const thrown = after.throws.length - before.throws.length;
  const retiree = after.athletes.find(
    (each, index) => each.retired > before.athletes[index].retired,
  );
  const isNewStage = stage(before) !== stage(after);
  const sentences = [
    thrown > 0 && lastThrow(after),
    thrown < 0 && "Throw undone",
    retiree && `${retiree.name} retires`,
    after.next && newLeader(before, after),
    isNewStage && stage(after),
    ...bulletins(after, game).map(([, text]) => isNewStage && text),
    headline(after),
    toBeat(after, game),
  ];
  return sentences.filter(Boolean).join(". ");
}
