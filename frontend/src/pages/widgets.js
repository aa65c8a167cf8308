// The editors' page: pick a widget, see it, and copy it in one of three forms.

import { Problem, apiUrl, get, pause } from "../client.js";
import { button, fill, h } from "../dom.js";
import "../embed.js";
import { toggles } from "../views/controls.js";
import { copyBox } from "../views/copy.js";
import { byId, errorNotice } from "./common/page.js";
import { SettingsPage, given, setAttributes, withQuery } from "./common/settings-page.js";
import { COLOURS, WIDGETS, widgetForm } from "./widgets/fields.js";

/** @import { Game } from "../api.js" */
/** @import { Child } from "../dom.js" */
/** @import { Settings } from "./common/settings-page.js" */

const TYPING_MS = 400;

const page = new SettingsPage(draw);

/** The game and the table that `from` was given for. @type {string | undefined} */
let fromIsFor;

/** Counts the changes, so that only the latest is shown. */
let changes = 0;

/**
 * @param {Game} game
 * @param {Child} gameControls
 */
function draw(game, gameControls) {
  const { settings } = page;
  const widget =
    settings.widget && Object.hasOwn(WIDGETS, settings.widget) ? settings.widget : "contest";

  // Another table has other distances.
  const table = `${game.id} ${settings.table}`;
  if (fromIsFor && fromIsFor !== table) page.note({ from: undefined });
  fromIsFor = table;

  // Of the settings that widgets share, `athletes` alone has two meanings: names, and how many.
  const labels = Object.entries(WIDGETS).map(
    ([name, [label]]) => /** @type {[string, string]} */ ([name, label]),
  );
  fill(
    byId("kinds"),
    toggles(labels, widget, (name) => page.change({ widget: name, athletes: undefined })),
  );

  const { controls, attributes } = widgetForm(widget, page, game, gameControls, (change) => {
    Object.assign(settings, change);
    show(widget, Object.assign(attributes, change), TYPING_MS);
  });
  fill(byId("settings"), controls);
  show(widget, attributes);
}

/**
 * Shows the widget and what to copy, both from the same attributes. Nothing can be copied until
 * the service has accepted them.
 * @param {string} widget
 * @param {Settings} attributes
 * @param {number} [waitMs] How long to wait for more typing.
 */
async function show(widget, attributes, waitMs = 0) {
  const change = ++changes;
  byId("copies").inert = true;
  await pause(waitMs);
  if (change !== changes) return;

  // Not at every key, as Safari refuses a page that changes its address too often.
  page.note({});
  try {
    const copies = await copiesView({ widget, ...attributes });
    if (change !== changes) return;
    showPreview(widget, attributes);
    fill(byId("copies"), copies);
  } catch (error) {
    if (change !== changes) return;
    if (!(error instanceof Problem)) throw error;
    const retry = error.isTemporary && button("Try again", () => show(widget, attributes));
    fill(byId("preview"), errorNotice(error.message, retry));
    fill(byId("copies"), h("p", { class: "muted" }, "There is nothing to copy yet."));
  }
  byId("copies").inert = false;
}

/**
 * @param {string} widget
 * @param {Settings} attributes
 */
function showPreview(widget, attributes) {
  const name = `dice-${widget}`;
  const shown = byId("preview").querySelector(name);
  const tag = /** @type {HTMLElement} */ (shown ?? document.createElement(name));

  const plain = given(attributes).filter(([each]) => !(each in COLOURS));
  setAttributes(tag, Object.fromEntries(plain));
  for (const colour of Object.keys(COLOURS)) {
    const value = attributes[colour];
    byId("preview").style.setProperty(`--dicefield-${colour}`, value ? `#${value}` : null);
  }
  if (!shown) fill(byId("preview"), tag);
}

/**
 * Takes into the settings what the editor picks inside the preview.
 * @param {MutationRecord[]} records
 */
function followPreview(records) {
  for (const { target, attributeName } of records) {
    const name = `${attributeName}`;
    const value = /** @type {Element} */ (target).getAttribute(name);
    if (value !== null && value !== page.settings[name]) page.change({ [name]: value });
  }
}

/**
 * The three forms of a widget. Rejects with a Problem if the service refuses it.
 * @param {Settings} query
 */
async function copiesView(query) {
  const link = withQuery(apiUrl("embed"), query);
  // This comes first, as its refusal names the attribute that is wrong.
  const { html } = await get("oembed", { query: { url: link } });
  const snippet = await get(withQuery(apiUrl("snippet"), query), { readAs: "text" });
  return [
    copyView(
      "Snippet",
      "The best fit. It sizes itself, and what is inside the tag is there for search engines and for readers without scripts.",
      snippet.trim(),
    ),
    copyView(
      "Iframe",
      "For a site that strips scripts. A frame cannot see the page round it, so pick Dark for a dark page.",
      html.slice(html.indexOf("<iframe")),
    ),
    copyView(
      "Link",
      "Paste it on a line of its own in WordPress, or anywhere that reads oEmbed.",
      link,
    ),
  ];
}

/**
 * @param {string} title
 * @param {string} advice
 * @param {string} text
 */
function copyView(title, advice, text) {
  return h(
    "div",
    {},
    h("h3", {}, title),
    h("p", { class: "muted" }, advice),
    copyBox(title, text, `Copy the ${title.toLowerCase()}`),
  );
}

new MutationObserver(followPreview).observe(byId("preview"), {
  subtree: true,
  attributeFilter: ["mode", "band"],
});
page.followQuery();
