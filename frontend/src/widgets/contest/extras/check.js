import { h } from "../../../dom.js";
import { audit } from "./audit.js";
import { openPanel } from "./panel.js";

/** @type {import("../controls.js").Extra} */
export function show({ contest, seat }, place) {
  const { seed, seeded, note } = contest.fairness;
  // The commitment proves most when it is the one that this device saw before the seed came out.
  const seenEarlier = seat.commitments?.[contest.id];
  const commitment = seenEarlier ?? contest.fairness.commitment;
  const findings = audit(contest, commitment);
  const verdict = findings.every(({ passed }) => passed)
    ? "The dice check out"
    : "The dice do not check out";
  openPanel(
    place,
    verdict,
    h(
      "ul",
      { class: "findings" },
      findings.map(({ passed, text }) =>
        h("li", { class: passed ? "gain" : "loss" }, passed ? "✓ " : "✗ ", text),
      ),
    ),
    h(
      "p",
      {},
      "Your browser has just worked out every roll again from the seed. A match shows that the dice ",
      "were fixed when the commitment was made. It cannot show how the seed was picked. ",
      seeded && note,
    ),
    h(
      "dl",
      {},
      h(
        "dt",
        {},
        seenEarlier
          ? "Commitment, as this device saw it before the finish"
          : "Commitment, first seen here after the finish",
      ),
      h("dd", {}, h("code", {}, commitment)),
      h("dt", {}, "Seed"),
      h("dd", {}, h("code", {}, seed)),
    ),
  );
}
