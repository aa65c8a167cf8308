// The finish: the trophy, how good each athlete's best was, and confetti.

import { apiUrl } from "../../../client.js";
import { animate, button, h, svg } from "../../../dom.js";
import { metres, percent } from "../../../format.js";
import finishStyles from "../../../styles/widgets/contest/finish.css";
import { colour, nameTag } from "../athlete.js";
import { headline } from "../words.js";

/** @import { Contest, Standing } from "../../../api.js" */
/** @import { PersonalBest } from "../bests.js" */
/** @import { Session } from "../session.js" */

export const styles = [finishStyles];

const CONFETTI_PIECES = 60;

const trophy = () =>
  svg(
    "svg",
    { class: "trophy", viewBox: "0 0 48 48", "aria-hidden": "true" },
    svg("path", { class: "handles", d: "M13 9H5c0 9 4 13 10 14M35 9h8c0 9-4 13-10 14" }),
    svg("path", { class: "cup", d: "M12 4h24v12c0 7-4 12-9 13v5l4 4H17l4-4v-5c-5-1-9-6-9-13z" }),
    svg("path", {
      class: "star",
      d: "M24 9l2 4.4 4.7.5-3.5 3.2 1 4.7-4.2-2.4-4.2 2.4 1-4.7-3.5-3.2 4.7-.5z",
    }),
    svg("rect", { class: "plinth", x: 13, y: 38, width: 22, height: 7, rx: 2 }),
  );

/** The winner's card, which lies over the field. @param {Contest} contest */
export function podium(contest) {
  const { best } = contest.standings[0];
  const how = [best && metres(best), contest.throw_off && "after a throw-off"].filter(Boolean);
  return h("p", { class: "winner" }, trophy(), h("strong", {}, headline(contest)), how.join(", "));
}

/** How good each athlete's best was, and the way to the result page. @param {Session} session */
export function verdicts({ contest, arena, widget }) {
  const items = contest.standings.map((standing) =>
    verdict(contest, standing, arena.bests.get(standing.athlete)),
  );
  const path = !widget.managed && contest.result_path;
  return h(
    "div",
    { class: "verdicts stack" },
    h("ul", { "aria-label": "How good each best throw was" }, items),
    path &&
      h(
        "div",
        { class: "row tools" },
        button("Send the result", () => arena.openPanel("result"), { "data-key": "result" }),
        // A sandboxed frame can open no tab.
        origin !== "null" && h("a", { href: apiUrl(path), target: "_blank" }, "Result page"),
      ),
  );
}

/**
 * @param {Contest} contest
 * @param {Standing} standing
 * @param {PersonalBest | undefined} personal
 */
function verdict({ athletes }, { athlete, best, rating }, personal) {
  const { entry } = athletes[athlete];
  const share = rating && h("b", { title: rating.beats.fraction }, percent(rating.beats.value));
  return h(
    "li",
    { style: colour(entry) },
    nameTag(athletes[athlete]),
    personal && personalBest(personal),
    h(
      "p",
      { class: "rating" },
      best && rating ? [`${metres(best)} beats `, share, ` of all ${rating.among}.`] : "No mark.",
    ),
  );
}

/** @param {PersonalBest} personal */
function personalBest({ best, earlier, isNew }) {
  if (!isNew || earlier === null) return h("small", {}, `Personal best: ${metres(best)}`);
  return h("small", { class: "new-best" }, `New personal best! It was ${metres(earlier)}.`);
}

/** @param {HTMLElement} place Which the pieces fall through, and then leave. */
export function throwConfetti(place) {
  for (let index = 0; index < CONFETTI_PIECES; index++) {
    const style = { background: `hsl(${index * 47} 100% 70%)`, left: `${Math.random() * 100}%` };
    const piece = h("i", { style });
    const transform = `translateX(${Math.random() * 80 - 40}px) rotate3d(1, 2, 1, 3turn)`;
    const timing = { duration: 1500 + Math.random() * 1200, delay: index * 20 };
    place.append(piece);
    animate(piece, [{ top: "105%", transform }], timing).then(() => piece.remove());
  }
}
