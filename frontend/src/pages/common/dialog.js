import { button, h } from "../../dom.js";
import { form } from "./room.js";

/** @import { Child } from "../../types.js" */

/** Opens a modal dialog, and returns it. @type {(title: string, ...content: Child[]) => HTMLDialogElement} */
export function openDialog(title, ...content) {
  const close = button("Close", () => dialog.close());
  const heading = h("div", { class: "row spread" }, h("h2", {}, title), close);
  const dialog = h(
    "dialog",
    { class: "card", "aria-label": title, onclose: () => dialog.remove() },
    h("div", { class: "stack" }, heading, content),
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * A dialog with a form, which closes once `work` is done.
 * @type {(title: string, label: string, work: () => Promise<unknown>, ...content: Child[]) => HTMLDialogElement}
 */
export function ask(title, label, work, ...content) {
  const submit = h("div", {}, h("button", { class: "primary" }, label));
  const dialog = openDialog(
    title,
    form(() => work().then(() => dialog.close()), ...content, submit),
  );
  return dialog;
}
