import type { ReactNode } from "react";
import { useApi } from "#components/data/use-api.ts";
import { useProject } from "#components/projects/project-context.tsx";
import { call } from "#lib/api/client.ts";
import { sampleStory } from "#lib/api/endpoints/labelling.ts";
import type { SampleStory } from "#lib/services/sample-story.ts";
import { MarkedWords } from "./marked-words.tsx";
import { StoryStage } from "./story-stage.tsx";
import styles from "./story.module.css";
import type { SampleView } from "./view.ts";

const OPENING_LENGTH = 600;

export const story: SampleView<SampleStory> = {
  load: (id, sampleId) => call(sampleStory, { id, sampleId }),
  Stage: StoryStage,
  Thumbnail: (props) => (
    <figure className={styles.thumbnail}>
      <Opening {...props} />
    </figure>
  ),
  Excerpt: Opening,
  prompt: "Press the key of the class that fits the text.",
  Afterword: MarkedWords,
};

function Opening({ sampleId, paused }: { sampleId: string; paused?: boolean }): ReactNode {
  const { id } = useProject();
  const { data, error } = useApi(
    sampleStory,
    { id, sampleId, query: { chart: false } },
    { enabled: !paused },
  );
  const opening = data?.text.slice(0, OPENING_LENGTH);
  return (
    <span dir="auto" title={opening}>
      {opening ?? error?.message}
    </span>
  );
}
