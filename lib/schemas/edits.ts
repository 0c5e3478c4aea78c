import { z } from "zod";
import { IsoTime, Name } from "./fields.ts";

/** Any two times. It is narrowed to the candles that open between them. */
export const IsoSpan = z
  .object({ start: IsoTime, end: IsoTime })
  .refine(({ start, end }) => start <= end, "The start must not come after the end");

const sampleIds = z.array(z.string()).min(1);
const note = z.string().max(10_000);

const Change = z.discriminatedUnion("action", [
  z.object({
    action: z.literal("paint"),
    /** Made by the caller, so that it can edit the range before the server has answered. */
    sampleId: z.guid(),
    seriesId: z.string(),
    span: IsoSpan,
    classCode: z.int(),
    note: note.default(""),
  }),
  z.object({ action: z.literal("resize"), sampleId: z.string(), span: IsoSpan }),
  z.object({ action: z.literal("classify"), sampleIds, classCode: z.int() }),
  z.object({ action: z.literal("note"), sampleIds, note }),
  z.object({ action: z.literal("delete"), sampleIds }),
  /** Withdraws the ruling on each, so that its answers count again. */
  z.object({ action: z.literal("reopen"), sampleIds }),
  /** Puts back what an earlier edit changed. Reverting a revert is a redo. */
  z.object({ action: z.literal("revert"), editId: z.guid() }),
]);
export type Change = z.output<typeof Change>;
export type ChangeDraft = z.input<typeof Change>;

/** One gesture. It is stored whole or not at all, and sending it again changes nothing. */
export const Edit = z.object({
  id: z.guid(),
  /** Where it was made. Only the review page hides what came next. */
  source: z.enum(["paint", "similar", "review"]),
  changes: z.array(Change).min(1).max(500),
});
export type Edit = z.output<typeof Edit>;
export type EditDraft = z.input<typeof Edit>;

export const ClassMerge = z.object({ code: z.int(), into: z.int() });
export type ClassMerge = z.infer<typeof ClassMerge>;

export const ClassSplit = z.object({ code: z.int(), name: Name });
export type ClassSplit = z.infer<typeof ClassSplit>;

export const Pin = z.object({ sampleId: z.string(), classCode: z.int(), pinned: z.boolean() });
export type Pin = z.infer<typeof Pin>;
