// The panel that reviews a finished contest. It fetches the chances at every step.

import { get } from "../../../client.js";
import { h } from "../../../dom.js";
import reviewStyles from "../../../styles/widgets/contest/review.css";
import { report } from "./report.js";
import { sheetDownload } from "./sheet-download.js";

/** @import { Chances, Contest } from "../../../api.js" */
/** @import { Session } from "../session.js" */
/** @import { Panel, PanelView } from "./panel.js" */

export const styles = [reviewStyles];

/**
 * The chances fetched so far, so that a second try carries on. They are kept by the contest's
 * version, as their words hold names.
 * @type {WeakMap<Contest, Chances[]>}
 */
const histories = new WeakMap();
/** The histories that have a request on its way. @type {WeakSet<Chances[]>} */
const growing = new WeakSet();

/** @type {PanelView} */
export function reviewPanel(session, panel) {
  return {
    title: "How the contest was won",
    content: [reportOrProgress(session, panel), sheetDownload(session)],
  };
}

/**
 * @param {Session} session
 * @param {Panel} panel
 */
function reportOrProgress(session, panel) {
  const { contest, game } = session;
  if (!contest.throws.length) return h("p", {}, "Nobody threw, so there is nothing to review.");

  const history = histories.get(contest) ?? [];
  histories.set(contest, history);
  const steps = contest.throws.length + 1;
  if (history.length === steps) return report(contest, game, history);

  if (!growing.has(history)) fetchNext(session, panel, history);
  const label = "Working out the chances";
  return h("progress", { max: steps, value: history.length, "aria-label": label });
}

/**
 * One step at a time, as some are costly for the service. Drawing the panel asks for the next, so
 * closing it stops the requests.
 * @param {Session} session
 * @param {Panel} panel
 * @param {Chances[]} history
 */
async function fetchNext({ contest, path, signal, widget }, panel, history) {
  growing.add(history);
  try {
    history.push(await get(`${path}/chances`, { query: { after: history.length }, signal }));
  } catch (error) {
    return widget.showError(error, panel.draw);
  } finally {
    growing.delete(history);
  }
  widget.clearError();
  panel.draw();
  if (history.length > contest.throws.length) panel.reveal();
}
