import { useProject } from "#components/projects/project-context.tsx";
import type { TaskName } from "#lib/schemas/project.ts";
import { candleWindow } from "./candle-window.tsx";
import { burstView } from "./flow/burst-view.tsx";
import { story } from "./story.tsx";
import type { SampleView } from "./view.ts";

const views: Record<TaskName, SampleView> = {
  regime: candleWindow,
  event: candleWindow,
  score: candleWindow,
  "order-flow": burstView,
  news: story,
};

export function useSampleView(): SampleView {
  return views[useProject().task];
}
