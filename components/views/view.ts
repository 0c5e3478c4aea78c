import type { ReactNode, Ref } from "react";
import type { Shortcut } from "#components/ui/shortcuts.tsx";
import type { Span } from "#lib/schemas/labels.ts";
import type { Receipt } from "#lib/services/labels.ts";

/** All that is needed to draw one sample. */
export interface Shown {
  id: string;
}

/** What a stage offers the labelling screen, through its `ref`. */
export interface StageControls {
  shortcuts: readonly Shortcut[];
  /** The span that the answer is about, where the analyst may move it. */
  span?: Span;
}

export interface StageProps<Sample> {
  sample: Sample;
  ref?: Ref<StageControls>;
}

/** How one kind of sample is shown. */
export interface SampleView<Sample extends Shown = Shown> {
  /** Called ahead of time, so that showing the sample waits for nothing. */
  load(this: void, projectId: string, sampleId: string): Promise<Sample>;
  /** Fills the labelling screen. Two take turns, so a choice that outlives a sample must be `Shared`. */
  Stage(this: void, props: StageProps<Sample>): ReactNode;
  /** Twice as wide as it is high. While `paused`, it shows only what it has already fetched. */
  Thumbnail(this: void, props: { sampleId: string; paused?: boolean }): ReactNode;
  /** One line that stands for the sample in a table, where its time says too little. */
  Excerpt?(this: void, props: { sampleId: string; paused?: boolean }): ReactNode;
  /** What to do, until the first answer. */
  prompt: string;
  /** A line above the model's guess, once the answer is in. */
  Afterword?(this: void, props: { sample: Sample; receipt: Receipt }): ReactNode;
}
