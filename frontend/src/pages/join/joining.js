// The form with which a pupil, or a group at one device, joins.

import { newKey, post } from "../../client.js";
import { button, fill, h } from "../../dom.js";
import { field } from "../../views/controls.js";
import { form, room } from "../common/room.js";

/** @import { Pass } from "../../class-types.js" */

const MOST_NAMES = 6;

/** @type {(code: string, sit: (pass: Pass) => unknown) => void} */
export function showJoining(code, sit) {
  const plain = { autocomplete: "off", autocorrect: "off", spellcheck: "false" };
  const codeBox = h("input", {
    ...plain,
    class: "code",
    value: code,
    required: true,
    autocapitalize: "characters",
  });
  const names = h("div", { class: "stack" });
  const boxes = () => [...names.querySelectorAll("input")];
  const more = button("Sharing? Add another name", () => addName().focus());

  function addName() {
    const number = boxes().length + 1;
    const box = h("input", { ...plain, required: number === 1, autocapitalize: "words" });
    names.append(field(number === 1 ? "Your first name" : `Name ${number}`, box));
    more.hidden = number === MOST_NAMES;
    return box;
  }

  async function join() {
    const typed = codeBox.value.replace(/[^\p{L}\p{N}]/gu, "").toUpperCase() || "-";
    const [first, ...others] = boxes().map(({ value }) => value);
    const body = { names: [first, ...others.filter((name) => name.trim())] };
    // If the answer is lost, the same key gets it again, even after a reload, and not "name taken".
    const asked = JSON.stringify([typed, body]);
    const key = history.state?.asked === asked ? history.state.key : newKey();
    history.replaceState({ asked, key }, "");
    const joined = await post(`join/${encodeURIComponent(typed)}`, body, { key });
    sit({ id: joined.class, token: joined.token, code: typed });
  }

  const firstName = addName();
  const go = h("button", { class: "primary big" }, "Join");
  fill(
    room,
    h(
      "div",
      { class: "narrow" },
      h("h1", {}, "Join a class"),
      h("div", { class: "card" }, form(join, field("Class code", codeBox), names, more, go)),
    ),
  );
  (code ? firstName : codeBox).focus();
}
