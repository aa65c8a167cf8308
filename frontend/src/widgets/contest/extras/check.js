// The panel that checks a finished contest's dice against its seed.

import { h } from "../../../dom.js";
import { audit } from "./audit.js";

/** @import { PanelView } from "./panel.js" */

const MEANING =
  "Your browser has just worked out every roll again from the seed. A match shows that the dice " +
  "were fixed when the commitment was made. It cannot show how the seed was picked. ";

/** @type {PanelView} */
export function checkPanel({ contest, seat }) {
  const { seed, seeded, note } = contest.fairness;
  // The commitment proves most when it is the one that this device saw before the seed came out.
  const seenEarlier = seat.commitments?.[contest.id];
  const commitment = seenEarlier ?? contest.fairness.commitment;
  const commitmentLabel = seenEarlier
    ? "Commitment, as this device saw it before the finish"
    : "Commitment, first seen here after the finish";

  const findings = audit(contest, commitment);
  const items = findings.map(({ passed, text }) =>
    h("li", { class: passed ? "gain" : "loss" }, passed ? "✓ " : "✗ ", text),
  );
  const hasPassed = findings.every(({ passed }) => passed);

  return {
    title: hasPassed ? "The dice check out" : "The dice do not check out",
    content: [
      h("ul", { class: "findings" }, items),
      h("p", {}, MEANING, seeded && note),
      h(
        "dl",
        {},
        h("dt", {}, commitmentLabel),
        h("dd", {}, h("code", {}, commitment)),
        h("dt", {}, "Seed"),
        h("dd", {}, h("code", {}, seed)),
      ),
    ],
  };
}
