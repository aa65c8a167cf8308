// The header and footer of every page. A page links site.css, loads this module and has one <main>.

import { apiUrl } from "../client.js";
import { h } from "../dom.js";

/** The site's sections. Each one's first page is in the header, and every page is in the footer. */
const SECTIONS = {
  Play: {
    "./": "Play a contest",
    "sheet.html": "Blank score sheet",
    "rank.html": "Rank a paper sheet",
  },
  Odds: { "odds.html": "Explore the odds", "matchup.html": "Match-ups" },
  Rules: { "rules.html": "How to play" },
  Classroom: {
    "class.html": "Run a class",
    "join.html": "Join a class",
    "activities.html": "Activities",
  },
};
const FOR_WEBSITES = { "widgets.html": "Widgets for editors", docs: "API reference" };

/** @param {string} page */
const isHere = (page) =>
  new URL(apiUrl(page)).pathname === location.pathname.replace(/index\.html$/, "");

/** @param {[string, Record<string, string>]} section */
function sectionLink([name, pages]) {
  const paths = Object.keys(pages);
  const current = isHere(paths[0]) ? "page" : paths.some(isHere) && "true";
  return h("a", { href: apiUrl(paths[0]), "aria-current": current }, name);
}

/** @param {[string, Record<string, string>]} section */
function footerColumn([name, pages]) {
  const links = Object.entries(pages).map(([page, title]) => h("a", { href: apiUrl(page) }, title));
  return h("div", {}, h("h2", {}, name), links);
}

/** Moves focus without following the link, as the fragment may hold a token. @param {Event} event */
function skipToMain(event) {
  event.preventDefault();
  main?.setAttribute("tabindex", "-1");
  main?.focus();
}

const main = document.querySelector("main");
if (main) main.id ||= "main";

document.body.prepend(
  h(
    "header",
    { class: "site-header" },
    h(
      "a",
      { class: "skip-link button", href: `#${main?.id}`, onclick: skipToMain },
      "Skip to content",
    ),
    h(
      "a",
      { class: "brand", href: apiUrl("./") },
      h("img", { src: apiUrl("favicon.svg"), alt: "", width: 32, height: 32 }),
      h("span", {}, "Dicefield"),
    ),
    h("nav", { "aria-label": "Main" }, Object.entries(SECTIONS).map(sectionLink)),
  ),
);

document.body.append(
  h(
    "footer",
    { class: "site-footer" },
    h(
      "nav",
      { "aria-label": "All pages" },
      Object.entries({ ...SECTIONS, "For websites": FOR_WEBSITES }).map(footerColumn),
    ),
    h("p", {}, "Every chance exact, every roll checkable. No accounts and no cookies."),
  ),
);
