// The editors' page: pick a widget, see it, and copy it in one of three forms.

import { apiUrl, get, pause } from "../client.js";
import { button, fill, h } from "../dom.js";
import "../embed.js";
import { toggles } from "../views/controls.js";
import { copyBox } from "../views/copy.js";
import { byId, widgetTag } from "./common/page.js";
import { SettingsPage, given } from "./common/settings-page.js";
import { widgetFields } from "./widgets/fields.js";
import { PRESETS } from "./widgets/presets.js";

/** @import { Settings } from "./common/settings-page.js" */

const WIDGETS = {
  contest: "Contest",
  odds: "Odds table",
  throw: "One throw",
  picker: "Name picker",
};
const TYPING_MS = 400;
let widget = "contest";
let shown = 0;

/** @param {string} text */
const escaped = (text) => text.replace(/[&"<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** @type {(next: string, settings: Settings) => unknown} */
function choose(next, settings) {
  widget = next;
  page.settings = {};
  return page.change(settings);
}

/** @type {(title: string, advice: string, text: string) => Node} */
const snippet = (title, advice, text) =>
  h(
    "div",
    {},
    h("h3", {}, title),
    h("p", { class: "muted" }, advice),
    copyBox(title, text, `Copy the ${title.toLowerCase()}`),
  );

/** The iframe and the link, or why there are none. @param {string[][]} attributes */
async function frameSnippets(attributes) {
  const url = `${apiUrl("embed")}?${new URLSearchParams([["widget", widget], ...attributes])}`;
  try {
    const { html } = await get("oembed", { query: { url } });
    return [
      snippet("Iframe", "For an editor that strips scripts.", html),
      snippet(
        "Link",
        "Paste it on a line of its own in WordPress, or anywhere that reads oEmbed.",
        url,
      ),
    ];
  } catch (error) {
    return [
      h("p", { class: "notice" }, `No iframe or link yet. ${/** @type {Error} */ (error).message}`),
    ];
  }
}

/** The tag follows at once. What needs the service waits, in case more is typed. */
async function showWidget(waitMs = 0) {
  const turn = ++shown;
  const attributes = given(page.settings);
  const tag = `dice-${widget}`;
  const written = attributes.map(([name, value]) =>
    value ? ` ${name}="${escaped(value)}"` : ` ${name}`,
  );
  const markup = `<script type="module" src="${apiUrl("embed.js")}"></script>\n<${tag}${written.join("")}></${tag}>`;
  fill(
    byId("snippets"),
    snippet(
      "Tag",
      "The best fit: it sizes itself. One script tag serves every widget on a page.",
      markup,
    ),
  );

  await pause(waitMs);
  if (turn !== shown) return;
  fill(byId("preview"), widgetTag(tag, Object.fromEntries(attributes)));
  const frames = await frameSnippets(attributes);
  if (turn === shown) byId("snippets").append(...frames);
}

const page = new SettingsPage((game, gameControls) => {
  const tabs = toggles(Object.entries(WIDGETS), widget, (name) => choose(name, { game: game.id }));
  fill(byId("kinds"), tabs);
  fill(
    byId("settings"),
    widgetFields(widget, page, game, gameControls, () => showWidget(TYPING_MS)),
  );
  showWidget();
});

fill(
  byId("presets"),
  Object.entries(PRESETS).map(([article, tables]) => {
    const buttons = Object.entries(tables).map(([name, settings]) =>
      button(name, () => choose("odds", settings)),
    );
    return h("fieldset", {}, h("legend", {}, article), h("div", { class: "row" }, buttons));
  }),
);
choose(widget, { game: "hammer" });
