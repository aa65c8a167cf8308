// How pupils get in: the address, the code and a QR code, large enough for the back row.

import { apiUrl } from "../../client.js";
import { h } from "../../dom.js";
import { isLoopback, qrView } from "../../views/qr.js";

/**
 * A join code in two halves, which is easier to copy from a wall.
 * @param {string} code
 */
export function spaced(code) {
  return `${code.slice(0, 3)} ${code.slice(3)}`;
}

/** @param {string} code */
export function invitationView(code) {
  const page = new URL(apiUrl("join.html"));
  // A browser that is given no scheme tries HTTPS.
  const scheme = page.protocol === "https:" ? "" : "http://";
  const address = h("b", {}, scheme, page.host, h("wbr"), page.pathname);
  const words = h(
    "div",
    { class: "words" },
    h("p", {}, "Go to ", address, " and type"),
    h("p", { class: "code", translate: "no" }, spaced(code)),
    isLoopback(page.href) && loopbackAdvice(),
  );
  return [words, qrView(`${page}#code=${code}`, "QR code that joins this class")];
}

function loopbackAdvice() {
  return h(
    "small",
    {},
    "Only this computer can reach that address. For pupils' devices, start Dicefield with ",
    h("code", {}, "--host 0.0.0.0"),
    " and open this page at the network address that it prints.",
  );
}
