// The teacher's page. The token is kept out of the address, as that may be on a projector.

import "../embed.js";
import { recall, remember } from "../storage.js";
import { showDesk } from "./class/desk.js";
import { showOpening } from "./class/opening.js";
import { attempt, newScreen, warn } from "./common/room.js";

/** @import { Pass } from "../class-types.js" */

/** The classes that this browser has opened, the latest first. @type {() => Pass[]} */
const earlier = () => recall("classes") ?? [];

/** @param {Pass | null} pass */
function keepInThisTab(pass) {
  history.replaceState({ pass }, "", location.pathname);
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/** @param {Pass} pass */
function enter(pass) {
  const others = () => earlier().filter(({ id }) => id !== pass.id);
  keepInThisTab(pass);
  showDesk(pass, newScreen(), {
    seen: (label) => remember("classes", [{ ...pass, label }, ...others()]),
    another: open,
    async gone(message) {
      // A mistyped link must not cost the teacher the token that works.
      remember(
        "classes",
        earlier().filter(({ token }) => token !== pass.token),
      );
      if ((await open()) && message) warn(message);
    },
  });
}

function open() {
  keepInThisTab(null);
  newScreen();
  return attempt(() => showOpening(earlier(), enter));
}

function resume() {
  const link = new URLSearchParams(location.hash.slice(1));
  const [id, token] = [link.get("class"), link.get("token")];
  const pass = id && token ? { id, token } : history.state ? history.state.pass : earlier()[0];
  if (pass) enter(pass);
  else open();
}

addEventListener("hashchange", resume);
resume();
