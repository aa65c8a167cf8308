// The shapes that the bar chart and the odds widget pass round, for the type checker alone.

import type { Chance, Distribution, Odds } from "./types.js";

export type { Game } from "./types.js";

export interface Series {
  name: string;
  /** One for each label. */
  values: number[];
  /** Which of the theme's six series colours. By default, the series' own index. */
  colour?: number;
  /** Laid over the bars as an outline, instead of standing beside them. */
  overlay?: boolean;
}

/**
 * What `barChart` in views/chart.js draws. It needs styles/chart.css, and `--chart-height` sets its
 * height. It is one image to a screen reader, so put a table beside it.
 */
export interface BarChart {
  /** What the picture shows, for a screen reader. */
  title: string;
  /** One for each column. Where they would collide, only some are shown. */
  labels: string[];
  series: Series[];
  /** The caption under the labels. */
  axis?: string;
  /** The columns that stand for fouls, which are hatched. */
  fouls?: number[];
  /** How to write a value. By default, values are chances and are written as percentages. */
  format?: (value: number) => string;
  /** The smallest step between the axis's lines: 1 for counts. */
  finest?: number;
}

/** Any of the three tables of distances. Each has only some of these figures. */
interface Distances {
  distribution: Distribution;
  foul: Chance;
  no_mark: Chance;
  shared: Chance;
  mean: number;
  mean_fair: number;
}

/** The odds of one choice, under that choice's label. */
export type Column = Odds & { name: string } & Record<string, Distances>;

/** What the reader can change. */
export interface View {
  atLeast: boolean;
  /** The width of a band in metres, where 1 is each distance on its own. */
  band?: number;
  /** Where the second band starts. The first takes everything shorter. */
  from?: number;
  /** Whether to show every digit of a huge fraction. */
  inFull?: boolean;
}

/** One table, ready to be drawn or saved. */
export interface Table {
  title: string;
  caption: string;
  /** Over the columns of text. */
  headings: string[];
  /** Over the columns of chances. */
  series: string[];
  rows: { cells: string[]; chances: Chance[]; foul?: boolean }[];
  /** The headline figures, with a value for each series. */
  figures: [name: string, definition: string, values: string[]][];
  /** The width of the bands, in a table of distances. */
  band?: number;
}

export interface Entry {
  chance: Chance;
}

/**
 * The exact sum of `some` chances in a table of `all`. It is in lowest terms, unless the table is
 * out of so few results that a reader would rather count them: 12/216.
 */
export type Sum = (some: Entry[], all: Entry[]) => Chance;

/** Makes the table that `id` names, with the choices side by side. */
export type Tabulate = (id: string, columns: Column[], view: View) => Table;

/**
 * A percentage and its exact fraction, styled by styles/odds.css. A long fraction is stacked. A huge
 * one is also clipped, and kept from screen readers, unless `inFull`.
 */
export type ChanceView = (chance: Chance, inFull?: boolean) => HTMLElement;

export type Toggle = (label: string, on: boolean | undefined, change: Partial<View>) => Node;

export type OddsView = (
  table: Table,
  view: View,
  change: (view: Partial<View>) => void,
  save: () => unknown,
) => Node[];
