import { useState } from "react";
import type { Shown } from "./view.ts";

/** State that goes back to nothing when another sample is shown. */
export function usePerSample<T>(sample: Shown): [T | undefined, (value: T) => void] {
  const [held, hold] = useState<{ id: string; value: T }>();
  return [held?.id === sample.id ? held.value : undefined, (value) => hold({ id: sample.id, value })];
}
