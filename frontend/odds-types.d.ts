// The shapes that the bar chart and the odds widget pass round, for the type checker alone.

import type { Chance, Child, Odds } from "./types.js";

export interface Series {
  name: string;
  /** One for each label. */
  values: number[];
  /** Which of the theme's six series colours. By default, the series' own index. */
  colour?: number;
  /** Laid over the bars as an outline, instead of standing beside them. */
  overlay?: boolean;
}

/** What `barChart` in views/chart.js draws. `--chart-height` sets its height. */
export interface BarChart {
  /** What the picture shows, for a screen reader. */
  title: string;
  /** One for each column; "\n" breaks a line. Where they would collide, only some are shown. */
  labels: string[];
  series: Series[];
  /** The caption under the labels. */
  axis?: string;
  /** The columns that stand for fouls, which are hatched. */
  fouls?: number[];
  /** How to write a value. By default, values are chances and are written as percentages. */
  format?: (value: number) => string;
}

/** The odds of one choice, under that choice's label. */
export interface Column extends Odds {
  name: string;
  winning: Odds["winning"] & { no_mark: Chance; mean: number };
}

/** What the reader can change. */
export interface View {
  atLeast: boolean;
  /** The width of a band in metres, where 1 is each distance on its own. */
  band?: number;
  /** Where the second band starts. The first takes everything shorter. */
  from?: number;
  inFull?: boolean;
}

export interface Row {
  label: string;
  /** The label under the chart. */
  short: string;
  foul?: boolean;
  /** What a roll does, under each of the table's `effects`. */
  effects?: string[];
  /** One for each of the table's `series`. */
  chances: Chance[];
}

/** One table, ready to be drawn or saved. */
export interface Table {
  title: string;
  caption: string;
  /** The heading of the first column. */
  heading: string;
  effects?: string[];
  series: string[];
  rows: Row[];
  /** Headline figures: a name, its definition, and a value for each series. */
  figures?: [string, string, Child[]][];
  /** The width of the bands, in a table of distances. */
  band?: number;
}
