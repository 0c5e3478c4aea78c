import type { Candle, Market } from "#lib/market/candles.ts";
import type { ClassDraft, TaskName } from "#lib/schemas/project.ts";
import type { Windows } from "./windows.ts";

/** The indices of a first and a last candle, both included. It is empty if `last < first`. */
export interface IndexRange {
  first: number;
  last: number;
}

/** Where a project's windows may end, by market. */
export interface Frame {
  markets: readonly Market[];
  window: number;
  train: IndexRange[];
  test: IndexRange[];
}

/** What a kind of project asks about, and how. */
export interface Task {
  name: TaskName;
  title: string;
  summary: string;
  classes: ClassDraft[];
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
