import { apiUrl } from "../../client.js";
import { h } from "../../dom.js";
import { isLoopback, qrView } from "../../views/qr.js";

/** @param {string} code */
export const spaced = (code) => `${code.slice(0, 3)} ${code.slice(3)}`;

/** Where to go and what to type, large enough for the back row. @param {string} code */
export function invitationView(code) {
  const page = new URL(apiUrl("join.html"));
  const address = [page.protocol === "https:" ? "" : "http://", page.host, h("wbr"), page.pathname];
  return [
    h(
      "div",
      { class: "words" },
      h("p", {}, "Go to ", h("b", {}, address), " and type"),
      h("p", { class: "code", translate: "no" }, spaced(code)),
      isLoopback(page.href) &&
        h(
          "small",
          {},
          "Only this computer can reach that address. For pupils' devices, start Dicefield with ",
          h("code", {}, "--host 0.0.0.0"),
          " and open this page at the network address that it prints.",
        ),
    ),
    qrView(`${page}#code=${code}`, "QR code that joins this class"),
  ];
}
