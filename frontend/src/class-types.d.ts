// The API's answers about a class, for the type checker alone.

import type { Chance, Choice, Game, Strategy } from "./types.js";

/** A class, and the token that this device has for it. */
export interface Pass {
  id: string;
  token: string;
  code?: string;
  /** How a list of classes shows it. */
  label?: string;
}

export interface Pupil {
  id: number;
  name: string;
  group: number | null;
  assigned: Strategy | null;
  has_device: boolean;
}

export interface Group {
  number: number;
  contests: string[];
  playing: boolean;
  next: number | null;
}

export interface Settings {
  dice: "server" | "physical";
  group_size: number;
  series: number;
  assign: Strategy[];
}

interface Play extends Pick<Settings, "dice" | "series"> {
  game: string;
  variations: string[];
  started: boolean;
  pupils: Pupil[];
}

export interface Class extends Play, Settings {
  id: string;
  code: string;
  created_at: string;
  expires_at: string;
  joining: boolean;
  groups: Group[];
}

export interface ClassSeat extends Play {
  you: number[];
  group: Group | null;
  acts_for: "group" | number | null;
}

interface Fouls {
  count: number;
  chance: Chance | null;
}

export interface Board {
  throws: number;
  fouls: Fouls;
  distances: { distance: number; count: number; chance: Chance }[];
  commonest: number[];
  likeliest: number[];
  choices: {
    choice: Choice;
    label: string;
    throws: number;
    fouls: Fouls;
    best: { marks: (number | null)[]; mean: number | null; exact_mean: number | null };
  }[];
}

/** What the parts of the teacher's page share. */
export interface Desk {
  pass: Pass;
  game: Game;
  /** The class as last read. */
  state: Class;
  /** Sends a change, with `path` under the class's own, and reads the class again. */
  send(method: string, path: string, body?: object): Promise<any>;
}
