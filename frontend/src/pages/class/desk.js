// An open class, as its teacher sees it.

import { Problem, apiUrl, getGame, post, request } from "../../client.js";
import { button, fill, h } from "../../dom.js";
import { copyBox } from "../../views/copy.js";
import { download } from "../../views/download.js";
import { liveBoard } from "../common/board.js";
import { ask, openDialog } from "../common/dialog.js";
import { action, poll, room } from "../common/room.js";
import { counted } from "../common/words.js";
import { invitationView, spaced } from "./invitation.js";
import { addPupils, rosterView } from "./roster.js";
import { settingsFields } from "./settings.js";

/** @import { Class, Desk, Pass, Settings } from "../../class-types.js" */
/** @typedef {{seen: (label: string) => unknown, gone: (message?: string) => unknown, another: () => unknown}} Exits */

/** @param {string} time */
const day = (time) => new Date(time).toLocaleDateString("en-GB", { day: "numeric", month: "long" });

/** @type {(pass: Pass, signal: AbortSignal, exits: Exits) => void} */
export function showDesk(pass, signal, exits) {
  const { id, token } = pass;
  /** @param {Problem} problem */
  const shutOut = ({ status }) =>
    exits.gone(
      status === 404
        ? "That class has expired or been deleted."
        : "That link is not the teacher's, or not all of it.",
    );
  /** @type {Desk["send"]} */
  async function send(method, path, body) {
    const route = `classes/${id}${path && `/${path}`}`;
    await (method === "POST"
      ? post(route, body ?? {}, { token })
      : request(method, route, { body, token }));
    await refresh();
  }

  /** @type {((state: Class) => void) | undefined} */
  let draw;
  const refresh = poll(`classes/${id}`, { token, signal, shutOut }, async (state) => {
    if (!draw) {
      const game = await getGame(state.game, state.variations, signal);
      exits.seen(`${game.name}, ${day(state.created_at)} (${spaced(state.code)})`);
      draw ??= layOut({ pass, game, state, send }, signal, exits);
    }
    draw(state);
  });
}

/** Puts up what stays, and returns what redraws the rest. @type {(desk: Desk, signal: AbortSignal, exits: Exits) => (state: Class) => void} */
function layOut(desk, signal, exits) {
  const invitation = h("div", { class: "invitation" }, invitationView(desk.state.code));
  const board = liveBoard(desk.pass.id, signal);
  const [roster, count, kept] = [h("div"), h("h2"), h("p")];
  const start = action("Start", () => desk.send("POST", "start"), { class: "primary" });
  const door = action("", () => desk.send("PATCH", "", { joining: !desk.state.joining }));
  const controls = h("div", { class: "row controls" }, start, door, projectorButton(signal));
  fill(
    room,
    h("div", { class: "row spread bar" }, h("h1", {}, desk.game.name), controls),
    invitation,
    board,
    h(
      "section",
      { class: "card stack roster" },
      h("div", { class: "row spread" }, count, h("div", { class: "row tools" }, rosterTools(desk))),
      roster,
    ),
    h("section", { class: "card stack keeping" }, kept, keepingTools(desk, exits)),
  );

  return (state) => {
    desk.state = state;
    const { started, joining, pupils } = state;
    room.classList.toggle("started", started);
    room.classList.toggle("grouped", state.groups.length > 0);
    invitation.hidden = !joining;
    if (started && start === document.activeElement) door.focus();
    start.hidden = started;
    door.textContent = joining ? "Close joining" : "Open joining";
    fill(count, counted(pupils.length, "pupil"), !joining && h("small", {}, " Joining is closed"));
    fill(roster, rosterView(desk));
    fill(
      kept,
      `Names and throws are kept until ${day(state.expires_at)}, or until you delete the class.`,
    );
  };
}

/** @param {AbortSignal} signal */
function projectorButton(signal) {
  /** @param {boolean} on */
  function project(on) {
    document.documentElement.classList.toggle("projecting", on);
    node.ariaPressed = `${on}`;
    // The layout is enough by itself where the browser has no full screen, or refuses it.
    if (on) document.documentElement.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement) document.exitFullscreen();
  }
  const node = button("Projector", () => project(node.ariaPressed !== "true"), {
    "aria-pressed": "false",
    "data-key": "projector",
  });
  const leave = () => document.fullscreenElement || project(false);
  document.addEventListener("fullscreenchange", leave, { signal });
  signal.addEventListener("abort", () => project(false));
  return node;
}

/** @param {Desk} desk */
function rosterTools(desk) {
  const regroup = () => desk.send("POST", "groups");
  const warning =
    "Contests in progress end, and a new series waits for you to start it. The board keeps every throw.";
  async function drawGroups() {
    if (desk.state.started) ask("Draw new groups?", "Draw", regroup, h("p", {}, warning));
    else await regroup();
  }
  function changeSettings() {
    /** @type {Partial<Settings>} */
    const changes = {};
    ask(
      "Settings",
      "Save",
      () => desk.send("PATCH", "", changes),
      settingsFields(desk.game, desk.state, (change) => Object.assign(changes, change)),
      h(
        "small",
        {},
        "Dice and choices hold from each group's next contest, and the size from the next draw.",
      ),
    );
  }
  return [
    action("Draw groups", drawGroups),
    button("Add pupils", () => addPupils(desk)),
    button("Settings", changeSettings),
  ];
}

/** @type {(desk: Desk, exits: Exits) => Node} */
function keepingTools({ pass: { id, token } }, exits) {
  /** A plain link could not send the token. @param {string} name */
  async function save(name) {
    const headers = { Authorization: `Bearer ${token}` };
    const answer = await fetch(apiUrl(`classes/${id}/${name}`), { headers }).catch(() => null);
    if (!answer?.ok) throw new Problem(answer?.status ?? 0, await answer?.json().catch(() => {}));
    download(name, await answer.blob());
  }
  const showLink = () =>
    openDialog(
      "Your link to this class",
      h("p", {}, "Whoever has it controls the class, so keep it off the projector."),
      copyBox("Teacher's link", `${apiUrl("class.html")}#class=${id}&token=${token}`, "Copy link"),
    );
  const confirmDeletion = () =>
    ask(
      "Delete this class?",
      "Delete for good",
      () => request("DELETE", `classes/${id}`, { token }).then(() => exits.gone()),
      h("p", {}, "Every name, contest and throw goes at once. Export first if you want the data."),
    );
  return h(
    "div",
    { class: "row" },
    action("Export throws (CSV)", () => save("throws.csv")),
    action("Export chart (CSV)", () => save("board.csv")),
    button("Use another device", showLink),
    button("Open another class", exits.another),
    button("Delete the class", confirmDeletion, { class: "danger" }),
  );
}
