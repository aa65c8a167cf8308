// Reading a contest, and telling the service's refusals apart.

import { Problem, get } from "../../client.js";

/** @import { Contest } from "../../api.js" */

/** @param {unknown} error */
export const isGone = (error) => error instanceof Problem && error.status === 404;

/** @param {unknown} error */
export const isRefusedToken = (error) =>
  error instanceof Problem && [401, 403].includes(error.status);

/**
 * Reads a contest or, if it has had rematches, the latest of them.
 * @param {string} id
 * @param {boolean} withBars
 * @param {AbortSignal} signal
 * @returns {Promise<Contest | null>} Null if the contest has expired or was deleted.
 */
export async function readLatest(id, withBars, signal) {
  const query = { include: withBars ? "bars" : null };
  try {
    const contest = await get(`contests/${encodeURIComponent(id)}`, { query, signal });
    return contest.rematch ? readLatest(contest.rematch, withBars, signal) : contest;
  } catch (error) {
    if (isGone(error)) return null;
    throw error;
  }
}
