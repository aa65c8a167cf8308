/**
 * For every request to the service, from client.js and embed.js alike.
 * @type {RequestInit}
 */
export const FETCH_OPTIONS = {
  credentials: "omit",
  // Asks whether a cached answer still holds. One from before an upgrade may lack a field that
  // this code needs.
  cache: "no-cache",
};
