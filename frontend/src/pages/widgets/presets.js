/**
 * One <dice-odds> for each table that the two games' articles refer to. docs/embedding.md lists the
 * same tags.
 * @type {Record<string, Record<string, Record<string, string>>>}
 */
export const PRESETS = {
  "Hammer article": {
    "Turn chart": { game: "hammer", table: "spin" },
    "Release chart": { game: "hammer", table: "release" },
    "One throw": { game: "hammer", table: "throw", compare: "" },
    "Best of three": { game: "hammer", table: "best", compare: "" },
    "Winning distance": { game: "hammer", table: "winning", from: "66" },
  },
  "Discus article": {
    "Spin chart": { game: "discus", table: "spin" },
    "Release chart": { game: "discus", table: "release" },
    "One throw": { game: "discus", table: "throw" },
    "Best of three": { game: "discus", table: "best" },
    "Winning distance": { game: "discus", table: "winning", from: "56" },
  },
};
