import { z } from "zod";
import { MINUTE, type EpochMs } from "#lib/market/time.ts";
import { IsoTime } from "./fields.ts";

/** How long a sample is kept for whoever was handed it, after they last asked for more. */
export const LEASE = 10 * MINUTE;

/** What a labelling page holds: enough that a quick analyst never waits, and few enough that a label soon tells. */
export const HELD = 4;
/** It asks for more when so few are left, since a lease of two costs the server what a lease of one does. */
export const REFILL_AT = 2;

export const QueueRequest = z.object({
  count: z.int().min(1).max(500).default(1),
  /** Names a browser tab or a script, which then gets back the samples that it left unanswered. */
  holder: z.string().max(100).optional(),
  /** Samples that the holder still has, or has answered without sending yet. */
  holding: z.array(z.string()).max(500).default([]),
});
export type QueueRequest = z.infer<typeof QueueRequest>;

export const NewLabel = z
  .object({
    id: z.guid(),
    sampleId: z.string(),
    kind: z.enum(["label", "skip", "unsure", "undo"]).default("label"),
    /** A class's name, now or before it was renamed. */
    class: z.string().optional(),
    classCode: z.int().optional(),
    /** In a score project, any number on its scale. */
    value: z.number().optional(),
    note: z.string().max(10_000).default(""),
    durationMs: z.number().min(0).optional(),
    /** An event's first and last candles. */
    span: z.object({ start: IsoTime, end: IsoTime }).optional(),
  })
  .refine(
    (label) => label.kind !== "label" || (label.class ?? label.classCode ?? label.value) !== undefined,
    {
      path: ["class"],
      message: "Name the class",
    },
  );
export type NewLabel = z.infer<typeof NewLabel>;

/** The open times of a first and a last candle. */
export interface Span {
  start: EpochMs;
  end: EpochMs;
}

/** A sample that was handed out, or that the analyst chose on the whole chart. */
export interface Sample extends Span {
  id: string;
  seriesId: string;
  /** Null for a window of candles, which its times name. */
  key: string | null;
  role: "train" | "test" | "free";
  stratum: number | null;
  drawProbability: number | null;
}

/** One entry of a project's label log. */
export interface LabelEntry extends Span {
  position: number;
  id: string;
  sample: Sample;
  kind: NewLabel["kind"];
  classCode: number | null;
  /** A score between the steps of its scale. Its class is the nearest step. */
  value: number | null;
  /** The close of the last candle that the analyst could see. */
  knownAt: EpochMs;
  hindsight: boolean;
  source: string;
  analyst: string;
  /** A ruling, which stands over every analyst's answer. Otherwise it replaces only its own analyst's. */
  settles: boolean;
  note: string;
  labelledAt: EpochMs;
  durationMs: number | null;
}
