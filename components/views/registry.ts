import { useProject } from "#components/projects/project-context.tsx";
import type { TaskName } from "#lib/schemas/project.ts";
import { candleWindow } from "./candle-window.tsx";
import { burstView } from "./flow/burst-view.tsx";
import type { SampleView } from "./view.ts";

const views: Record<TaskName, SampleView> = {
  regime: candleWindow,
  event: candleWindow,
  score: candleWindow,
  "order-flow": burstView,
};

export function useSampleView(): SampleView {
  return views[useProject().task];
}
