// A device's place in a class: waiting, playing the series, and its results.

import { Problem, get, getGame, post } from "../../client.js";
import { button, fill, h } from "../../dom.js";
import { listed } from "../../format.js";
import { ask } from "../common/dialog.js";
import { action, choiceLabel, contestWidget, poll, room } from "../common/room.js";
import { seriesResults } from "./results.js";

/** @import { ClassSeat, Pass } from "../../class-types.js" */
/** @import { Game } from "../../types.js" */

/** @param {ClassSeat} seat */
const isOver = ({ group }) => Boolean(group?.contests.length) && !group?.playing && !group?.next;

/** @type {(pass: Pass, signal: AbortSignal, leave: (message?: string) => unknown) => void} */
export function showSeat({ id, token }, signal, leave) {
  const [heading, where] = [h("h1"), h("p", { role: "status" })];
  const [play, tools] = [h("div"), h("div")];
  const [onward, after] = [h("div", { class: "onward" }), h("div", { class: "stack" })];
  /** @type {Game} */
  let game;
  let onShow = "";
  let shownResults = new AbortController();

  /** @param {Problem} problem */
  const shutOut = ({ status }) =>
    leave(status === 404 ? "That class is over." : "Your teacher has signed this device out.");
  const refresh = poll(`classes/${id}/seat`, { token, signal, shutOut }, draw);
  play.addEventListener("dicefield:finished", refresh);

  /** @param {ClassSeat} seat */
  async function draw(seat) {
    game ??= await getGame(seat.game, seat.variations, signal);
    const { group, acts_for: role } = seat;
    const contest = group?.contests.at(-1);
    const ending = new AbortController();
    const untilRedrawn = AbortSignal.any([signal, ending.signal]);
    const results = isOver(seat) && (await seriesResults(id, group?.contests ?? [], untilRedrawn));

    const own = seat.pupils.filter((pupil) => seat.you.includes(pupil.id));
    fill(heading, listed(own.map(({ name }) => name)));
    fill(
      where,
      whereabouts(seat, game).map((text) => text && h("span", {}, text)),
    );
    if (!contest) fill(play, waitingView(seat));
    else if (onShow !== `${contest} ${role}`)
      fill(
        play,
        contestWidget(contest, role === null ? null : token, role === "group" ? null : role),
      );
    onShow = `${contest} ${role}`;

    const wanted = { group: group?.number, number: group?.next };
    const goOn = () => post(`classes/${id}/contests`, wanted, { token }).then(refresh);
    fill(
      onward,
      group?.next && action(`Start contest ${group.next}`, goOn, { class: "primary big" }),
    );
    const undoes = contest && seat.dice === "physical" && typeof role === "number";
    fill(tools, undoes && action("Undo my throw", () => undo(contest, token).then(refresh)));

    shownResults.abort();
    shownResults = ending;
    fill(after, results);
  }

  const leaveButton = button("Sign out", () =>
    ask(
      "Sign this device out?",
      "Sign out",
      async () => leave(),
      h(
        "p",
        {},
        "To come back under the same name, you will need your teacher to free your place.",
      ),
    ),
  );
  fill(
    room,
    h(
      "div",
      { class: "stack" },
      h("div", { class: "who" }, heading, where, tools),
      play,
      onward,
      after,
      h("div", {}, leaveButton),
    ),
  );
}

/** @type {(seat: ClassSeat, game: Game) => (string | false | null | undefined)[]} */
function whereabouts(seat, game) {
  const { group, series, pupils, you, acts_for: role } = seat;
  const [played, own] = [group?.contests.length ?? 0, pupils.find(({ id }) => id === you[0])];
  return [
    group ? `Group ${group.number}` : game.name,
    played > 0 && `Contest ${played} of ${Math.max(series, played)}`,
    you.length === 1 && choiceLabel(game, own?.assigned ?? null),
    group?.playing && role === null && "You play from the next contest",
    isOver(seat) && "Series over",
  ];
}

/** @param {ClassSeat} seat */
function waitingView({ group, pupils, you }) {
  const others = pupils.filter(({ id }) => !you.includes(id)).map(({ name }) => name);
  return h(
    "div",
    { class: "card waiting" },
    h("img", { src: "favicon.svg", alt: "", width: 72, height: 72 }),
    h("h2", {}, group ? `You are in group ${group.number}` : "You are in!"),
    others.length > 0 && h("p", {}, "Find ", h("b", {}, listed(others)), "."),
    h("p", { class: "muted" }, "The first contest appears here when your teacher starts."),
  );
}

/** The widget offers Undo only to a device that throws for everyone. @type {(id: string, token: string) => Promise<void>} */
async function undo(id, token) {
  const { version } = await get(`contests/${id}`);
  await post(`contests/${id}/undo`, { version }, { token }).catch((error) => {
    const detail = "You can undo only the latest throw, and only if it is yours and was tapped in.";
    throw [403, 409].includes(error.status) ? new Problem(error.status, { detail }) : error;
  });
}
