import { h } from "../dom.js";

/** Long enough for any browser to have begun saving the file. */
const KEEP_MS = 60000;

/** @type {(name: string, content: Blob) => void} */
export function download(name, content) {
  const href = URL.createObjectURL(content);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}
