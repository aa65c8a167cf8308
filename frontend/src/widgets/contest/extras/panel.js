// The panel that opens under the arena. What it holds is drawn again whenever the contest changes.

import { button, fill, h } from "../../../dom.js";
import controlStyles from "../../../styles/controls.css";
import panelStyles from "../../../styles/widgets/contest/panels.css";

/** @import { Child } from "../../../dom.js" */
/** @import { Session } from "../session.js" */

export const styles = [controlStyles, panelStyles];

/** @typedef {{title: string, content: Child}} PanelContent */
/** @typedef {(session: Session, panel: Panel) => PanelContent} PanelView */
/** @typedef {"check" | "leave" | "result" | "retire" | "review" | "share" | "who"} PanelName */

export class Panel {
  /** @type {PanelName | null} */
  #name = null;
  /** The `data-key` of the button that opened it. @type {string | null | undefined} */
  #opener;
  #wantsFocus = false;

  /**
   * @param {Session} session
   * @param {HTMLElement} place
   */
  constructor(session, place) {
    this.session = session;
    this.place = place;
    place.onkeydown = ({ key }) => {
      if (key === "Escape") this.close();
    };
  }

  /** Shows a panel, and moves the focus to it. @param {PanelName} name */
  open(name) {
    this.#name = name;
    this.#opener = this.session.widget.root.activeElement?.getAttribute("data-key");
    this.#wantsFocus = true;
    this.draw();
  }

  /** Closes the panel. If the focus was in it, it goes back to where it came from. */
  close = () => {
    const { widget, arena } = this.session;
    const hadFocus = this.place.contains(widget.root.activeElement);
    this.#name = null;
    this.draw();
    if (!hadFocus) return;
    const opener = widget.root.querySelector(`[data-key="${this.#opener}"]`);
    if (opener instanceof HTMLElement) opener.focus();
    else arena.turn.focus();
  };

  draw = () => {
    const view = this.#findView();
    if (!view) return fill(this.place);

    const { title, content } = view(this.session, this);
    const heading = h("h3", { tabindex: -1, "data-key": "panel" }, title);
    const panel = h(
      "div",
      { class: "panel stack", role: "group", "aria-label": title },
      h("div", { class: "row" }, heading, button("Close", this.close, { "data-key": "close" })),
      content,
    );
    fill(this.place, panel);

    if (!this.#wantsFocus) return;
    this.#wantsFocus = false;
    heading.focus({ preventScroll: true });
    this.reveal();
  };

  reveal() {
    this.place.firstElementChild?.scrollIntoView({ block: "nearest" });
  }

  /** The open panel's view, once its part is here. @returns {PanelView | undefined} */
  #findView() {
    const { parts } = this.session.widget;
    const views = {
      check: () => parts.get("check", this.draw)?.checkPanel,
      leave: () => parts.get("confirm", this.draw)?.leavePanel,
      result: () => parts.get("share", this.draw)?.resultPanel,
      retire: () => parts.get("confirm", this.draw)?.retirePanel,
      review: () => parts.get("review", this.draw)?.reviewPanel,
      share: () => parts.get("share", this.draw)?.sharePanel,
      who: () => parts.get("who", this.draw)?.whoPanel,
    };
    return this.#name ? views[this.#name]() : undefined;
  }
}
