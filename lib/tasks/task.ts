import type { FeatureSet } from "#lib/features/feature-set.ts";
import type { Candle } from "#lib/market/candles.ts";
import type { Source } from "#lib/market/source.ts";
import type { TableName } from "#lib/schemas/export.ts";
import type { ClassDraft, TaskName } from "#lib/schemas/project.ts";
import type { SeriesKind } from "#lib/schemas/series.ts";
import type { Learning } from "./window-learner.ts";
import type { Windows } from "./windows.ts";

/** The indices of a first and a last candle, both included. It is empty if `last < first`. */
export interface IndexRange {
  first: number;
  last: number;
}

/** Where a project's windows may end, by market. */
export interface Frame {
  sources: readonly Source[];
  window: number;
  train: IndexRange[];
  test: IndexRange[];
}

/** What a kind of project asks about, and how. */
export interface Task {
  name: TaskName;
  title: string;
  summary: string;
  /** The kind of series that it asks about. Except for candles, a sample is one item. */
  reads: SeriesKind;
  classes: ClassDraft[];
  /** What its models can read, the usual set first. */
  featureSets: readonly FeatureSet<Source>[];
  /** What it exports, the longest table last. */
  tables: readonly TableName[];
  /** Its own way to learn, where a feature set and the usual models will not do. */
  learning?: Learning;
  /** The name of a class that every project of this task has at index 0. */
  firstClass?: string;
  /** How many candles after a sample the analyst needs to see. */
  laterCandles(window: number): number;
  /** The training windows that the queue chooses from. */
  pool(frame: Frame): Windows;
  /** The hold-out's windows, in groups that test samples are drawn from in turn. */
  strata(frame: Frame): Windows[];
  /** How many candles apart test samples stay while there is room. */
  testSpacing(window: number): number;
  /** The windows that stand for a range labelled on the whole chart. */
  windowsOfRange(range: IndexRange, window: number): { last: number; weight: number }[];
  /** Where an answer has a span of its own: the one to propose, among a window's candles and the later ones. */
  proposeRange?: (candles: readonly Candle[], window: number) => IndexRange;
}
