// Defines every tag at once, but downloads a widget only when its tag is first put on a page.

/** @import { Widget } from "./widgets/widget.js" */

for (const name of ["contest", "odds", "throw", "picker"]) {
  const tag = `dice-${name}`;
  // A page with several pasted snippets may load this script more than once.
  if (customElements.get(tag)) continue;

  customElements.define(
    tag,
    class extends HTMLElement {
      /** @type {Promise<Widget> | undefined} */
      #widget;

      async connectedCallback() {
        this.#widget ??= import(`./widgets/${name}.js`).then((module) => new module.default(this));
        (await this.#widget).refresh();
      }

      async disconnectedCallback() {
        (await this.#widget)?.refresh();
      }
    },
  );
}
