// The player's switches for win bars, hints and sound. They hold for every contest on the device.

import { h } from "../../dom.js";
import { recall, remember } from "../../storage.js";

/** @import { Widget } from "../widget.js" */
/** @typedef {"bars" | "hints" | "sound"} Aid */

/** @type {Record<Aid, boolean>} */
const switches = { bars: true, hints: true, sound: false, ...recall("aids") };

/**
 * Whether the player wants an aid, and the page allows it.
 * @param {Widget} widget
 * @param {Aid} aid
 */
export const isOn = (widget, aid) => isAllowed(widget, aid) && switches[aid];

/**
 * @param {Widget} widget
 * @param {Aid} aid
 */
const isAllowed = (widget, aid) => widget.text(aid) !== "off";

/**
 * An aid's checkbox, or nothing if the page has turned the aid off.
 * @param {Widget} widget
 * @param {Aid} aid
 * @param {string} label
 * @param {() => void} changed
 */
export function aidSwitch(widget, aid, label, changed) {
  const input = h("input", { type: "checkbox", checked: switches[aid], "data-key": aid });
  input.onchange = () => {
    switches[aid] = input.checked;
    remember("aids", switches);
    changed();
  };
  return isAllowed(widget, aid) && h("label", { class: "row" }, input, label);
}
