// What a <dice-odds> tag asks of `GET /table`.

/**
 * Whether an attribute may bear on the table. Each game has its own name for its choice, so those
 * that do cannot be listed. HTML's own, and a page's `data-*`, are left out instead.
 * @param {string} name
 */
export const bearsOnTable = (name) =>
  /^[a-z_]+$/.test(name) && !(name in HTMLElement.prototype) && !["class", "theme"].includes(name);

/**
 * The tag's attributes as a query, in one order and case so that equal tags share a cached answer.
 * @param {Element} tag
 */
export function tableQuery(tag) {
  const query = new URLSearchParams();
  for (const name of tag.getAttributeNames().filter(bearsOnTable).sort()) {
    const value = name === "compare" ? "true" : tag.getAttribute(name)?.trim().toLowerCase();
    if (value) query.set(name, value);
  }
  return query;
}
