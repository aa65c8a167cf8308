// Personal bests, kept on the device for each name under each set of rules.

import { recall, remember } from "../../storage.js";

/** @import { Session } from "./session.js" */

/**
 * @typedef {object} StoredBest
 * @property {number | null} best
 * @property {string} contest The id of the contest in which it was thrown.
 * @property {number | null} earlier The best before that contest, which an undo brings back.
 */

/** @typedef {{best: number, earlier: number | null, isNew: boolean}} PersonalBest */

/**
 * Brings the stored bests up to date with the contest on show.
 * @param {Session} session
 * @returns {Map<number, PersonalBest>} By athlete, for those whom this device plays for. A best is
 *   new if this contest has beaten an earlier one. Empty if the page wants nothing kept.
 */
export function updateBests(session) {
  const { contest, widget } = session;
  const found = new Map();
  if (!widget.seats.name) return found;

  /** @type {Record<string, StoredBest>} */
  const stored = recall("bests") ?? {};
  for (const { athlete, name, best: mark } of contest.standings) {
    if (!session.playsFor(athlete)) continue;
    const key = `${[contest.game, ...contest.variations]}:${name.toLowerCase()}`;
    const isFromHere = stored[key]?.contest === contest.id;
    const earlier = (isFromHere ? stored[key].earlier : stored[key]?.best) ?? null;
    const isBetter = (mark ?? 0) > (earlier ?? 0);
    const best = isBetter ? mark : earlier;

    if (isBetter || isFromHere) stored[key] = { best, contest: contest.id, earlier };
    if (best) found.set(athlete, { best, earlier, isNew: isBetter && earlier !== null });
  }
  if (Object.keys(stored).length) remember("bests", stored);
  return found;
}
