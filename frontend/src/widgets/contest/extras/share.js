// The panels that hand out links: the invitation, a link for watchers, and the result page.

import { apiUrl, post } from "../../../client.js";
import { button, h } from "../../../dom.js";
import { toggles } from "../../../views/controls.js";
import { copyBox } from "../../../views/copy.js";
import { isLoopback, qrView } from "../../../views/qr.js";
import { headline } from "../words.js";
import { whoButtons } from "./who.js";

export { styles } from "./who.js";

/** @import { Session } from "../session.js" */
/** @import { Panel, PanelView } from "./panel.js" */

/** The invitation's token, or null while it is on its way. @type {WeakMap<Session, string | null>} */
const invitations = new WeakMap();
/** The sessions in which the link for watchers is picked. @type {WeakSet<Session>} */
const showingWatchLink = new WeakSet();

/**
 * A link to the play page. A token goes in the fragment, which no server or log ever sees.
 * @param {Record<string, string>} fields
 */
const playLink = (fields) => `${apiUrl("./")}#${new URLSearchParams(fields)}`;

/** @type {PanelView} */
export function sharePanel(session, panel) {
  const canInvite = session.canChooseAthlete;
  const isInviting = canInvite && !showingWatchLink.has(session);
  /** @param {boolean} inviting */
  const pick = (inviting) => {
    if (inviting) showingWatchLink.delete(session);
    else showingWatchLink.add(session);
    panel.draw();
  };
  /** @type {[boolean, string][]} */
  const kinds = [
    [true, "Link to play"],
    [false, "Link to watch"],
  ];

  return {
    title: "Invite other phones",
    content: [
      loopbackWarning(),
      // One code at a time, so that no camera catches the wrong one.
      canInvite && h("div", { class: "tabs" }, toggles(kinds, isInviting, pick)),
      isInviting ? invitationCard(session, panel) : watchCard(session),
      canInvite && session.isHost && [h("b", {}, "This phone is"), whoButtons(session, "host")],
    ],
  };
}

/** @type {PanelView} */
export function resultPanel({ contest }) {
  const card = linkCard({
    title: "Link to the result",
    advice: "It shows the winner and the score sheet. It lets nobody throw.",
    url: apiUrl(`${contest.result_path}`),
    message: headline(contest),
  });
  return { title: "Send the result", content: [loopbackWarning(), card] };
}

/**
 * @param {Session} session
 * @param {Panel} panel
 */
function invitationCard(session, panel) {
  const { contest, game, seat, isHost } = session;
  if (isHost && !invitations.has(session)) fetchInvitation(session, panel);
  const token = isHost ? invitations.get(session) : seat.token;
  if (!token) return h("progress", { "aria-label": "Fetching the invitation" });
  return linkCard({
    title: "Invitation",
    advice: "One link for everybody. Whoever opens it says which athlete they are, or watches.",
    url: playLink({ contest: contest.id, token }),
    message: `${game.name} with dice: come and play!`,
  });
}

/** @param {Session} session */
const watchCard = ({ contest, game }) =>
  linkCard({
    title: "Link for watchers",
    advice: "Anyone with this link can follow the contest live, but cannot throw.",
    url: playLink({ contest: contest.id }),
    message: `${game.name} with dice: watch it live!`,
  });

/**
 * @param {Session} session
 * @param {Panel} panel
 */
async function fetchInvitation(session, panel) {
  const { path, seat, signal, widget } = session;
  invitations.set(session, null);
  try {
    const { token } = await post(`${path}/invitation`, {}, { token: seat.token, signal });
    invitations.set(session, token);
    widget.clearError();
    panel.draw();
    panel.reveal();
  } catch (error) {
    invitations.delete(session);
    widget.showError(error, panel.draw);
  }
}

/**
 * A link as a QR code, as text to copy and, where the device has one, for its share sheet.
 * @param {{title: string, advice: string, url: string, message: string}} link
 */
function linkCard({ title, advice, url, message }) {
  const shared = { title: "Dicefield", text: message, url };
  // Closing the share sheet rejects, and is no fault.
  const send = () => navigator.share?.(shared).catch(() => {});
  return h(
    "div",
    { class: "invitation" },
    qrView(url, `QR code: ${title}`),
    h(
      "div",
      { class: "stack" },
      h("p", {}, advice),
      navigator.canShare?.(shared) &&
        button("Send…", send, { class: "primary", "data-key": "send" }),
      copyBox(title, url, "Copy link"),
    ),
  );
}

function loopbackWarning() {
  if (!isLoopback(apiUrl("./"))) return null;
  const text = h(
    "span",
    {},
    h("b", {}, "These links work only on this computer. "),
    "To let phones join, start Dicefield with ",
    h("code", {}, "make run HOST=0.0.0.0"),
    " or ",
    h("code", {}, "dicefield serve --host 0.0.0.0"),
    ", open the network address that it prints, and start the contest there.",
  );
  return h("p", { class: "notice" }, text);
}
