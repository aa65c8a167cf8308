// Which dice are a foul, in words. Everything is read off the API's own counts, so the words are
// those of the rules in force for a choice, whatever the game and its variations.

import { get } from "../../client.js";
import { capitalised, either } from "./words.js";

/** @import { Chart, Game, GameChoice, GameFoul } from "../../api.js" */

/**
 * @typedef {object} FoulsOfOption
 * @property {GameChoice} option
 * @property {(string | number)[]} outcomes The distance or the foul id of each equally likely roll.
 * @property {Chart[]} charts
 */

/**
 * For example: "Two or more wobbles (not with two turns); the hammer hit the cage (a release of 1).
 * A turn of 1 is a wobble."
 * @param {Game} game As played with its variations.
 * @param {GameChoice[]} options The choices to speak of.
 * @param {AbortSignal} signal
 */
export async function describeFouls(game, options, signal) {
  const counted = await Promise.all(options.map((option) => readFouls(game, option, signal)));
  const fouls = game.fouls.flatMap((foul) => describeFoul(foul, counted) ?? []);
  const sentence = `${capitalised(fouls.join("; ") || "none")}.`;
  return [sentence, ...new Set(counted.flatMap(({ charts }) => namedRolls(charts)))].join(" ");
}

/**
 * @param {Game} game
 * @param {GameChoice} option
 * @param {AbortSignal} signal
 * @returns {Promise<FoulsOfOption>}
 */
async function readFouls(game, option, signal) {
  const variations = game.variations.filter(({ active }) => active).map(({ id }) => id);
  const query = { variations, ...option.choice };
  const [{ outcomes }, { charts }] = await Promise.all([
    get(`games/${game.id}/outcomes`, { query, signal }),
    // The charts are the same for any field, and the smallest is the quickest to work out.
    get(`odds/${game.id}`, { query: { ...query, athletes: game.athletes.min }, signal }),
  ]);
  return { option, outcomes, charts };
}

/**
 * A foul's reason, the rolls that cause it by themselves, and the choices that are safe from it.
 * @param {GameFoul} foul
 * @param {FoulsOfOption[]} counted
 * @returns {string | null} Null if none of the choices can give this foul.
 */
function describeFoul({ id, reason }, counted) {
  const safe = counted.filter(({ outcomes }) => !outcomes.includes(id));
  if (safe.length === counted.length) return null;

  const remarks = [...new Set(counted.flatMap((each) => rollsCausing(id, each)))];
  if (safe.length) {
    remarks.push(`not with ${either(safe.map(({ option }) => option.label.toLowerCase()))}`);
  }
  return remarks.length ? `${reason} (${remarks.join(", ")})` : reason;
}

/**
 * "a release of 1 or 2", from a chart whose rows account for the whole of the foul. Were any double
 * a foul, its chart would mark only 2 and 12, and naming those would pass 3 and 3 as fair.
 * @param {string} foul
 * @param {FoulsOfOption} counted
 */
function rollsCausing(foul, { outcomes, charts }) {
  const waysToFoul = outcomes.filter((outcome) => outcome === foul).length;
  return charts.flatMap(({ id, rows }) => {
    const marked = rows.filter((row) => row.foul === foul);
    const chance = marked.reduce((sum, row) => sum + row.chance.value, 0);
    const isWhole = marked.length > 0 && Math.round(chance * outcomes.length) >= waysToFoul;
    return isWhole ? `a ${id} of ${either(marked.map(({ roll }) => `${roll}`))}` : [];
  });
}

/**
 * "A turn of 1 is a wobble.", for each roll with a name that a foul's reason may use.
 * @param {Chart[]} charts
 */
function namedRolls(charts) {
  return charts.flatMap(({ id, rows }) =>
    rows.flatMap(({ roll, note }) =>
      note ? `A ${id} of ${roll} is a ${note.toLowerCase()}.` : [],
    ),
  );
}
