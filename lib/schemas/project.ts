import { z } from "zod";
import type { EpochMs } from "#lib/market/time.ts";
import { Name } from "./fields.ts";
import { Fitting } from "./fitting.ts";
import type { Series } from "./series.ts";

export const TaskName = z.enum(["regime", "event"]);
export type TaskName = z.infer<typeof TaskName>;

/** The keys that the labelling screen leaves free for classes. */
export const CLASS_KEYS = "123456789qwertadfghjklxvbm";
export const MAX_CLASSES = 20;

export const ProjectSettings = z.object({
  strategy: z.string(),
  ...Fitting.shape,
  /** How many answers the analyst means to give, test answers included. */
  budget: z.int().min(1).max(1_000_000),
  /** Candles shown after each sample. They move `known_at`, and the purge with it. */
  laterCandles: z.int().min(0).max(512),
  /** Hides the symbol, the dates and the price level while labelling. */
  blind: z.boolean(),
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

export const NewProject = z.object({
  name: Name,
  task: TaskName.default("regime"),
  seriesIds: z.array(z.string()).min(1).max(1000),
  // An event project is given "none", so one more is enough.
  classes: z.array(ClassDraft).min(1).max(MAX_CLASSES).optional(),
  window: z.int().min(8).max(512).default(48),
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
  mirror: number | null;
  examples: string[];
  retired: boolean;
  mergedInto: number | null;
}

export interface Project {
  id: string;
  name: string;
  task: TaskName;
  window: number;
  cut: EpochMs;
  seed: number;
  settings: ProjectSettings;
  series: Series[];
  /** The classes in use. A class's place here is its index in the learner. */
  classes: LabelClass[];
  retiredClasses: LabelClass[];
}
