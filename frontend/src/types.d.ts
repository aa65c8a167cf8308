// The API's answers, for the type checker alone: no page downloads this file.
// Use it as `/** @import { Contest } from "./types.js" */`.

export type { Attributes, Child } from "./dom.js";

export type Choice = Record<string, number | string>;
export type Strategy = number | string;

export interface Chance {
  value: number;
  fraction: string | null;
}

export interface Game {
  id: string;
  name: string;
  implement: string;
  formula: string;
  dice: { label: string; plural_label: string; release_label: string; sides: number };
  choice_field: string;
  default_choice: Choice;
  choices: {
    choice: Choice;
    label: string;
    dice: number;
    variation: string | null;
    legal: boolean;
  }[];
  variations: { id: string; name: string; description: string; active: boolean }[];
  fouls: { id: string; reason: string }[];
  rounds: number;
  cut_after: number | null;
  longest: number;
  athletes: { min: number; max: number };
  throw_off: { dice: number | null; description: string };
}

export interface Throw {
  turns?: number;
  spin?: string;
  wind?: boolean | null;
  total?: number;
  dice: number[];
  release: number | null;
  distance: number | null;
  foul: string | null;
  working: string;
}

export interface ContestThrow extends Throw {
  number: number;
  athlete: number;
  round: number | null;
  source: "server" | "physical";
}

export interface Athlete {
  name: string;
  entry: number;
  computer: Strategy | null;
  assigned: Strategy | null;
  retired: boolean;
  retired_after: number | null;
}

export interface Standing {
  athlete: number;
  name: string;
  place: number;
  best: number | null;
  second_best: number | null;
  marks: (number | null)[];
}

export interface Next {
  number: number;
  athlete: number;
  round: number | null;
  choices: Choice[];
  mark_to_beat: number | null;
  wind: boolean | null;
}

export interface Contest {
  id: string;
  game: string;
  variations: string[];
  dice: "server" | "physical";
  order: "random" | "given";
  rounds: number;
  version: number;
  created_at: string;
  expires_at: string;
  status: "playing" | "throw-off" | "finished";
  athletes: Athlete[];
  throws: ContestThrow[];
  standings: Standing[];
  next: Next | null;
  winner: number | null;
  rematch: string | null;
  can_undo: boolean;
  cut: { through: number[] } | null;
  throw_off: { athletes: number[]; attempt: number } | null;
  fairness: {
    commitment: string;
    seed: string | null;
    seeded: boolean;
    checkable: boolean;
    note: string;
  };
}

export interface CreatedContest extends Contest {
  tokens: { host: string; athletes: string[] };
}

export interface Assumes {
  strategies: Strategy[];
  text: string;
}

export interface Chances {
  after: number;
  version: number;
  athletes: { win: Chance }[];
  advice: { choice: Choice; win: Chance }[];
  assumes: Assumes;
}

export interface Matchup {
  game: string;
  variations: string[];
  athletes: { strategy: Strategy; win: Chance; longer_best: Chance | null }[];
  assumes: Assumes;
}

export type Distribution = { distance: number; chance: Chance; at_least: Chance }[];

export interface Chart {
  id: string;
  title: string;
  rows: {
    roll: number;
    effect: string;
    metres: number | null;
    foul: string | null;
    chance: Chance;
  }[];
}

export interface Odds {
  game: string;
  variations: string[];
  choice: Choice;
  charts: Chart[];
  throw: { foul: Chance; mean_fair: number; longest: number; distribution: Distribution };
  best: { no_mark: Chance; mean: number; distribution: Distribution };
  winning: { athletes: number; shared: Chance; distribution: Distribution };
}

/** A device's place at a contest. Without a token it watches; without an entry it acts for all. */
export interface Seat {
  id: string;
  token?: string | null;
  entry?: number | null;
  /** The athletes' tokens by entry, which only the device that started the contest has. */
  tokens?: string[];
  /** By contest id, the commitment that this device saw before the finish. */
  commitments?: Record<string, string>;
}

/** A contest's set-up form, as filled in so far. */
export interface Draft {
  game: string;
  variations: string[];
  athletes: { name: string; computer?: Strategy }[];
  dice?: Contest["dice"];
  order?: Contest["order"];
}
