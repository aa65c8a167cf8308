// What the teacher does with the class as a whole: export it, move to another device, delete it.

import { apiUrl, get, request } from "../../client.js";
import { button, h } from "../../dom.js";
import { copyBox } from "../../views/copy.js";
import { download } from "../../views/download.js";
import { ask, openDialog } from "../common/dialog.js";
import { action } from "../common/room.js";

/** @import { Pass } from "../common/room.js" */
/** @import { Desk, Exits } from "./desk.js" */

/**
 * "25 December".
 * @param {string} time As the API gives it.
 */
export function day(time) {
  return new Date(time).toLocaleDateString("en-GB", { day: "numeric", month: "long" });
}

/**
 * @param {Desk} desk
 * @param {Exits} exits
 */
export function keepingView({ pass, state }, exits) {
  const until = day(state.expires_at);
  return [
    h("p", {}, `Names and throws are kept until ${until}, or until you delete the class.`),
    h(
      "div",
      { class: "row" },
      action("Export throws (CSV)", () => save(pass, "throws.csv")),
      action("Export chart (CSV)", () => save(pass, "board.csv")),
      button("Use another device", () => showLink(pass), { "data-key": "link" }),
      button("Open another class", exits.another, { "data-key": "another" }),
      button("Delete the class", () => confirmDeletion(pass, exits), {
        class: "danger",
        "data-key": "delete",
      }),
    ),
  ];
}

/**
 * Downloads one of the class's files. A plain link could not send the token.
 * @param {Pass} pass
 * @param {string} name
 */
async function save({ id, token }, name) {
  download(name, await get(`classes/${id}/${name}`, { token, readAs: "blob" }));
}

/** @param {Pass} pass */
function showLink({ id, token }) {
  openDialog(
    "Your link to this class",
    h("p", {}, "Whoever has it controls the class, so keep it off the projector."),
    copyBox("Teacher's link", `${apiUrl("class.html")}#class=${id}&token=${token}`, "Copy link"),
  );
}

/**
 * @param {Pass} pass
 * @param {Exits} exits
 */
function confirmDeletion({ id, token }, exits) {
  async function deleteClass() {
    await request("DELETE", `classes/${id}`, { token });
    exits.gone();
  }
  const warning = "Every name, contest and throw goes at once. Export first if you want the data.";
  ask("Delete this class?", "Delete for good", deleteClass, h("p", {}, warning));
}
