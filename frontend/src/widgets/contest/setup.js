import { get, getGame, post } from "../../client.js";
import { button, fill, h, stepButton } from "../../dom.js";
import { Field } from "./field.js";
import { badge } from "./words.js";

/** @import { Problem } from "../../client.js" */
/** @import { Child, CreatedContest, Draft, Game } from "../../types.js" */
/** @import ContestWidget from "../contest.js" */

/**
 * The set-up, which edits `draft` in place. It is no <form>, as those never submit in a sandbox.
 * @type {(widget: ContestWidget, draft: Draft, signal: AbortSignal) => Promise<void>}
 */
export async function showSetup(widget, draft, signal) {
  const { athletes } = draft;
  const readGame = () => getGame(draft.game, draft.variations, signal);
  /** @type {[Game, {games: Game[]} | false]} */
  const [first, all] = await Promise.all([
    readGame(),
    !widget.text("game") && get("games", { signal }),
  ]);
  let game = first;
  let starting = false;
  /** @type {typeof import("./extras/options.js") | undefined} */
  let extras;
  /** @returns {Promise<NonNullable<typeof extras>>} */
  const loadExtras = async () => (extras ??= await widget.extra("options"));
  const report = widget.showError.bind(widget);
  const options = h("details");
  options.ontoggle = () => extras || loadExtras().then(() => draw(), report);
  draft.variations = game.variations.flatMap(({ id, active }) => (active ? id : []));
  while (athletes.length < game.athletes.min) athletes.push({ name: "" });

  /** @param {number} entry */
  const standIn = (entry) => `${athletes[entry].computer ? "Robo" : "Player"} ${entry + 1}`;

  /** @param {Partial<Draft>} change */
  async function changeGame(change) {
    const asked = Object.assign(draft, change).variations;
    try {
      const answer = await readGame();
      if (asked !== draft.variations) return;
      game = answer;
      widget.clearError();
      draw();
    } catch (error) {
      widget.showError(error, () => changeGame({}));
    }
  }

  async function start() {
    if (starting) return;
    starting = true;
    try {
      const named = athletes.map((each, entry) => ({
        ...each,
        name: each.name.trim() || standIn(entry),
      }));
      /** @type {CreatedContest} */
      const contest = await post("contests", { ...draft, athletes: named }, { signal });
      const drawn = contest.athletes.map(({ entry }) => entry);
      const tokens = athletes.map((_, entry) => contest.tokens.athletes[drawn.indexOf(entry)]);
      widget.sit({ id: contest.id, token: contest.tokens.host, tokens });
    } catch (error) {
      const { plain, errors = {} } = /** @type {Problem} */ (error);
      const [entry] = /\d/.exec(Object.keys(errors)[0]) ?? [];
      widget.showError(plain ?? error);
      if (entry) draw(+entry);
      starting = false;
    }
  }

  /** @param {Game} game */
  const gameTab = ({ id, name }) =>
    button(name, () => changeGame({ game: id, variations: [] }), {
      "aria-pressed": `${id === game.id}`,
      "data-key": id,
    });

  /** @type {(athlete: Draft["athletes"][0], entry: number) => Child} */
  function entryRow(athlete, entry) {
    const input = h("input", {
      value: athlete.name,
      placeholder: standIn(entry),
      "aria-label": `Name of athlete ${entry + 1}`,
      "data-key": `name-${entry}`,
      oninput: () => (athlete.name = input.value),
    });
    input.onkeydown = ({ key, isComposing }) => {
      if (key !== "Enter" || isComposing) return;
      if (athletes[entry + 1]) draw(entry + 1);
      else start();
    };
    const remove = () => {
      athletes.splice(entry, 1);
      draw(Math.max(entry - 1, 0));
    };
    return h(
      "div",
      { class: "entry" },
      badge({ name: athlete.computer ? "🤖" : `${entry + 1}`, entry }),
      input,
      athletes.length > game.athletes.min &&
        stepButton("×", remove, { "aria-label": `Remove athlete ${entry + 1}` }),
      athlete.computer && extras?.strategyPicker(game, athlete, entry),
    );
  }

  /** @param {number} [focused] The entry whose name takes the focus. */
  function draw(focused) {
    const key = widget.root.activeElement?.getAttribute("data-key");
    const chosen = game.variations.map(({ name, active }) => active && ` · ${name}`);
    const summary = [
      "Variations and real dice",
      h("small", {}, chosen, draft.dice === "physical" && " · Real dice"),
    ];
    fill(
      options,
      h("summary", { "data-key": "options" }, summary),
      extras?.optionList(game, draft, changeGame),
    );
    const title = h("div", { class: "overlay" }, h("h2", { class: "chip" }, game.name));
    const form = h(
      "div",
      { class: "stack" },
      all && h("div", { class: "tabs" }, all.games.map(gameTab)),
      athletes.map(entryRow),
      athletes.length < game.athletes.max &&
        h(
          "div",
          { class: "row tools" },
          button("Add athlete", () => draw(athletes.push({ name: "" }) - 1)),
          button("Add computer", () =>
            loadExtras().then(({ addComputer }) => draw(addComputer(draft)), report),
          ),
        ),
      options,
      h("div", { class: "turn moves" }, button("Start", start, { class: "primary" })),
    );
    const picture = h(
      "div",
      { class: "stage" },
      h("div", { class: "stadium" }, new Field(game).node, title),
      h("p", { class: "formula" }, `Metres = ${game.formula}.`),
    );
    fill(widget.body, h("div", { class: "arena" }, picture, form));
    const wanted = focused === undefined ? key : `name-${focused}`;
    const target = widget.body.querySelector(`[data-key="${wanted}"]`);
    if (target instanceof HTMLElement) target.focus();
  }

  if (athletes.some(({ computer }) => computer)) await loadExtras();
  signal.throwIfAborted();
  draw(widget.root.activeElement ? 0 : undefined);
}
