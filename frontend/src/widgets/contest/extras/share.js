import { apiUrl } from "../../../client.js";
import { fill, h } from "../../../dom.js";
import { toggles } from "../../../views/controls.js";
import { copyBox } from "../../../views/copy.js";
import { isLoopback, qrView } from "../../../views/qr.js";
import { openPanel } from "./panel.js";

/**
 * The token is in the fragment, which no server or log ever sees.
 * @param {Record<string, string>} seat
 */
const linkTo = (seat) => `${apiUrl("./")}#${new URLSearchParams(seat)}`;

const loopbackWarning = () =>
  h(
    "p",
    { class: "notice" },
    h(
      "span",
      {},
      h("b", {}, "These links work only on this computer. "),
      "To let phones join, start Dicefield with ",
      h("code", {}, "make run HOST=0.0.0.0"),
      " or ",
      h("code", {}, "dicefield serve --host 0.0.0.0"),
      ", open the network address that it prints, and start the contest there.",
    ),
  );

/** @typedef {{name: string, title: string, advice: string, url: string}} Invitation */

/** @param {Invitation} invitation */
const invitationView = ({ title, advice, url }) => [
  qrView(url, `QR code: ${title}`),
  h(
    "div",
    { class: "stack" },
    h("b", {}, title),
    h("p", {}, advice),
    copyBox(title, url, "Copy link"),
  ),
];

/** @type {import("../controls.js").Extra} */
export function show({ contest, seat }, place) {
  /** @type {Invitation[]} */
  const invitations = contest.athletes.flatMap(({ name, entry, computer }) => {
    const token = seat.tokens?.[entry];
    if (!token || computer) return [];
    const advice = `Scan it with a phone's camera. Whoever has this link can throw for ${name}.`;
    return {
      name,
      title: `Link for ${name}`,
      advice,
      url: linkTo({ contest: contest.id, token, entry: `${entry}` }),
    };
  });
  invitations.push({
    name: "Watchers",
    title: "Link for watchers",
    advice: "Anyone with this link can follow the contest live, but cannot throw.",
    url: linkTo({ contest: contest.id }),
  });

  const people = h("div", { class: "row" });
  const card = h("div", { class: "invitation" });
  /** One code at a time, so that no camera catches the wrong one. @param {Invitation} chosen */
  function choose(chosen) {
    const tabs = toggles(
      invitations.map((each) => [each, each.name]),
      chosen,
      choose,
    );
    fill(people, tabs.length > 1 && tabs);
    fill(card, invitationView(chosen));
  }
  choose(invitations[0]);
  const isLocal = isLoopback(apiUrl("./"));
  openPanel(place, "Play on several devices", isLocal && loopbackWarning(), people, card);
}
