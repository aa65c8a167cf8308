// The parts of the widget that are downloaded only when they are first needed.

/** @import { Widget } from "../widget.js" */

const IMPORTS = {
  check: () => import("./extras/check.js"),
  confirm: () => import("./extras/confirm.js"),
  finish: () => import("./extras/finish.js"),
  hint: () => import("./extras/hint.js"),
  options: () => import("./extras/options.js"),
  pad: () => import("./extras/pad.js"),
  panel: () => import("./extras/panel.js"),
  review: () => import("./extras/review.js"),
  saved: () => import("./extras/saved.js"),
  share: () => import("./extras/share.js"),
  sounds: () => import("./extras/sounds.js"),
  who: () => import("./extras/who.js"),
};

/** @typedef {{[Name in keyof typeof IMPORTS]: Awaited<ReturnType<(typeof IMPORTS)[Name]>>}} Modules */

export class Parts {
  /** @type {Partial<Modules>} */
  #loaded = {};

  /** @param {Widget} widget */
  constructor(widget) {
    this.widget = widget;
  }

  /**
   * A part, if it is here. If not, it is fetched and `redraw` is called, so a view can be drawn at
   * once and again when it is whole. A failure is shown, with a way to try again.
   * @template {keyof Modules} Name
   * @param {Name} name
   * @param {() => void} [redraw]
   * @returns {Modules[Name] | undefined}
   */
  get(name, redraw = () => {}) {
    if (!this.#loaded[name]) this.#load(name, redraw);
    return this.#loaded[name];
  }

  /**
   * @param {keyof Modules} name
   * @param {() => void} redraw
   */
  async #load(name, redraw) {
    const { widget } = this;
    try {
      /** @type {Promise<object>} */
      const download = IMPORTS[name]();
      Object.assign(this.#loaded, { [name]: await widget.load(download) });
    } catch (error) {
      return widget.showError(error);
    }
    redraw();
  }
}
