// Import this on demand: it brings the QR library with it.

import { encode } from "uqr";

import { svg } from "../dom.js";

const LOOPBACK = /^(localhost|.*\.localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/;

/** Whether a phone that scanned a code for this address would find nothing. @param {string} url */
export const isLoopback = (url) => LOOPBACK.test(new URL(url).hostname);

/**
 * A QR code, black on white in every theme so that cameras read it. Size it with the class `qr`.
 * @param {string} text
 * @param {string} label What a screen reader says.
 */
export function qrView(text, label) {
  const { size, data } = encode(text, { ecc: "M", border: 4 });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return svg(
    "svg",
    { class: "qr", viewBox: `0 0 ${size} ${size}`, role: "img", "aria-label": label },
    svg("rect", { width: size, height: size, fill: "#fff" }),
    svg("path", { d: squares.join(""), fill: "#000", "shape-rendering": "crispEdges" }),
  );
}
