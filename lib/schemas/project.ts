import { z } from "zod";
import { realTime, type EpochMs } from "#lib/market/time.ts";
import { Name } from "./fields.ts";
import { Fitting } from "./fitting.ts";
import type { Series } from "./series.ts";

export const TaskName = z.enum(["regime", "event", "score", "order-flow", "news"]);
export type TaskName = z.infer<typeof TaskName>;

/** The keys that the labelling screen leaves free for classes. */
export const CLASS_KEYS = "123456789qwertadfghjklxvbm";
export const MAX_CLASSES = 20;
export const MOST_ANALYSTS_A_SAMPLE = 10;

export const ProjectSettings = z.object({
  strategy: z.string(),
  ...Fitting.shape,
  /** What the analyst means to spend, test answers included. */
  budget: z.number().positive().max(1e9),
  budgetUnit: z.enum(["answers", "hours", "money"]),
  hourlyRate: z.number().min(0).max(1e6),
  /** Favours recent samples, and halves a label's weight for each such span of market time. 0 is off. */
  halfLifeDays: z.number().min(0).max(100_000),
  /** Moves the cut back to 70% whenever new candles have swollen the hold-out past 40%. */
  rollsHoldOut: z.boolean(),
  /** Asks a few samples twice, to measure the analyst's consistency. */
  repeats: z.boolean(),
  /** A period that the queue keeps to until the project has `untilAnswers`. */
  campaign: z.object({ start: z.number(), end: z.number(), untilAnswers: z.int() }).nullable(),
  /** Candles shown after each sample. They move `known_at`, and the purge with it. */
  laterCandles: z.int().min(0).max(512),
  /** Hides the symbol, the dates and the price level while labelling. */
  blind: z.boolean(),
  /** The share of samples that go to several analysts. */
  overlap: z.number().min(0).max(1),
  /** How many analysts each of those goes to. */
  overlapAnalysts: z.int().min(2).max(MOST_ANALYSTS_A_SAMPLE),
});
export type ProjectSettings = z.infer<typeof ProjectSettings>;

export const ClassDraft = z.object({
  /** Names an existing class. Leave it out to add one. */
  code: z.int().min(0).max(1_000_000).optional(),
  name: Name,
  colour: z
    .string()
    .regex(/^#[0-9a-f]{6}$/i, "Give a colour such as #26a69a")
    .optional(),
  key: z
    .string()
    .toLowerCase()
    .regex(new RegExp(`^[${CLASS_KEYS}]$`), `Choose one of the keys ${CLASS_KEYS}`)
    .optional(),
  definition: z.string().max(2000).optional(),
  /** The name of the class that this one becomes when prices are flipped. */
  mirror: Name.nullish(),
});
export type ClassDraft = z.infer<typeof ClassDraft>;

export const ClassDrafts = z.array(ClassDraft).min(2).max(MAX_CLASSES);

/** Labels that nobody is asked for. Buy or sell where the close moves by more than `threshold`, as a share. */
export const ForwardReturn = z.object({
  lookahead: z.int().min(1).max(512).default(5),
  threshold: z.number().min(0).max(10).default(0.005),
});

export interface ForwardRule extends z.infer<typeof ForwardReturn> {
  /** Candles from one label to the next. */
  stride: number;
}

export const NewProject = z.object({
  name: Name,
  task: TaskName.default("regime"),
  seriesIds: z.array(z.string()).min(1).max(1000),
  // An event project is given "none", so one more is enough.
  classes: z.array(ClassDraft).min(1).max(MAX_CLASSES).optional(),
  window: z.int().min(8).max(512).default(48),
  forwardReturn: ForwardReturn.optional(),
  /** The same seed and the same answers give the same picks. */
  seed: z
    .int()
    .min(0)
    .max(2 ** 30)
    .optional(),
  settings: ProjectSettings.partial().optional(),
});
export type NewProject = z.infer<typeof NewProject>;

export const ProjectChanges = z.object({
  name: Name.optional(),
  classes: ClassDrafts.optional(),
  settings: ProjectSettings.partial().optional(),
});
export type ProjectChanges = z.infer<typeof ProjectChanges>;

export interface LabelClass {
  /** Never changes, and is never reused. */
  code: number;
  name: string;
  formerNames: string[];
  colour: string;
  key: string;
  definition: string;
  definedAt: EpochMs;
  mirror: number | null;
  examples: string[];
  retired: boolean;
  mergedInto: number | null;
}

export interface CutMove {
  /** The last entry of the label log that was made under the previous cut. */
  logPosition: number;
  previous: EpochMs;
  cut: EpochMs;
  reason: string;
  createdAt: EpochMs;
}

export interface Project {
  id: string;
  name: string;
  task: TaskName;
  window: number;
  cut: EpochMs;
  /** Oldest first. */
  cutMoves: CutMove[];
  seed: number;
  rule: ForwardRule | null;
  settings: ProjectSettings;
  /** `seenUntil` is the last candle that the inbox no longer counts as new. */
  series: (Series & { seenUntil: EpochMs })[];
  /** The classes in use. A class's place here is its index in the learner. */
  classes: LabelClass[];
  retiredClasses: LabelClass[];
}

/** Whether its samples are windows of candles, and not items such as bursts or stories. */
export function hasWindows({ series }: Pick<Project, "series">): boolean {
  return series[0].kind === "candles";
}

/** Whether the hold-out begins at a moment of history. That of undated text is drawn at random. */
export function isDated({ cut }: Pick<Project, "cut">): boolean {
  return realTime(cut) !== null;
}
