/** @type {(value: number, digits?: number) => string} */
export const decimal = (value, digits = 1) =>
  value.toLocaleString("en-GB", { maximumFractionDigits: digits });

/** @param {number} distance */
export const metres = (distance) => `${decimal(distance, 2)} m`;

/**
 * Never rounds what is possible to 0%, or what is uncertain to 100%.
 * @type {(chance: number, digits?: number) => string}
 */
export function percent(chance, digits = 1) {
  const step = 10 ** -digits;
  const text = (chance * 100).toFixed(digits);
  if (+text === 0 && chance > 0) return `<${step.toFixed(digits)}%`;
  if (+text === 100 && chance < 1 - 1e-9) return `>${(100 - step).toFixed(digits)}%`;
  return `${text}%`;
}

/** Or two right-to-left names side by side would swap places. @param {string} name */
export const isolated = (name) => (/[\u0590-\u08ff]/.test(name) ? `\u2068${name}\u2069` : name);

/** @param {string[]} items */
export const listed = (items) => new Intl.ListFormat("en-GB").format(items.map(isolated));
