const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PIXELS = 30;

/**
 * Drops the second half of a double tap on any button inside `area`. It would land on whatever the
 * first half put there: the next athlete's throw, say, or "Start again". A button that is meant to
 * be tapped in quick succession has the attribute `data-repeat`.
 * @param {HTMLElement} area
 */
export function guardDoubleTaps(area) {
  /** The last click that was let through, if it was on a guarded button. @type {MouseEvent | null} */
  let first = null;
  let byFinger = false;

  /** @param {MouseEvent} click */
  function isSecondHalf(click) {
    // A key press counts no clicks, and a mouse counts its own. iOS calls every tap the first.
    if (!first || click.detail === 0) return false;
    if (!byFinger) return click.detail > 1;
    const distance = Math.hypot(click.clientX - first.clientX, click.clientY - first.clientY);
    return click.timeStamp - first.timeStamp < DOUBLE_TAP_MS && distance < DOUBLE_TAP_PIXELS;
  }

  /** @param {MouseEvent} click */
  function guard(click) {
    if (isSecondHalf(click)) {
      click.preventDefault();
      click.stopPropagation();
    } else {
      const target = /** @type {Element} */ (click.target);
      first = target.closest("button:not([data-repeat])") && click;
    }
  }

  area.addEventListener("pointerdown", (event) => (byFinger = event.pointerType === "touch"), true);
  area.addEventListener("click", guard, true);
}
