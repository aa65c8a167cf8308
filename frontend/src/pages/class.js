// The teacher's page. The token is kept out of the address, as that may be on a projector.

import "../embed.js";
import { recall, remember } from "../storage.js";
import { showDesk } from "./class/desk.js";
import { showOpening } from "./class/opening.js";
import { attempt, newScreen, warn } from "./common/room.js";

/** @import { Pass } from "./common/room.js" */

/**
 * The classes that this browser has opened, the latest first.
 * @returns {Pass[]}
 */
function earlierClasses() {
  return recall("classes") ?? [];
}

/**
 * Begins the screen of a class, or with null the one that opens a class. A reload comes back to it.
 * @param {Pass | null} pass
 */
function switchTo(pass) {
  history.replaceState({ pass }, "", location.pathname);
  return newScreen();
}

/** @param {Pass} pass */
function enter(pass) {
  showDesk(pass, switchTo(pass), {
    seen(label) {
      const others = earlierClasses().filter(({ id }) => id !== pass.id);
      remember("classes", [{ ...pass, label }, ...others]);
    },
    another: offerToOpen,
    async gone(message) {
      // By token, not by id: a mistyped link must not cost the teacher the token that works.
      const others = earlierClasses().filter(({ token }) => token !== pass.token);
      remember("classes", others);
      if ((await offerToOpen()) && message) warn(message);
    },
  });
}

function offerToOpen() {
  switchTo(null);
  return attempt(() => showOpening(earlierClasses(), enter));
}

/** Shows the class of the teacher's link, or else this tab's, or else this browser's latest. */
function resume() {
  const link = new URLSearchParams(location.hash.slice(1));
  const id = link.get("class");
  const token = link.get("token");
  if (id && token) return enter({ id, token });

  const pass = history.state ? history.state.pass : earlierClasses()[0];
  return pass ? enter(pass) : offerToOpen();
}

addEventListener("hashchange", resume);
resume();
