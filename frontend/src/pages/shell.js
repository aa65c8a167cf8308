// What every page of the site does. Its header and footer are written in by frontend/build/site.js.

import { guardDoubleTaps } from "../double-taps.js";

guardDoubleTaps(document.body);

// Moves the focus without following the link, as the address's fragment may hold a token.
document.querySelector(".skip-link")?.addEventListener("click", (event) => {
  event.preventDefault();
  const main = document.querySelector("main");
  main?.setAttribute("tabindex", "-1");
  main?.focus();
});
