import * as api from "#lib/api/endpoints/labelling.ts";
import { route } from "#lib/api/route.ts";
import { getSampleStory } from "#lib/services/sample-story.ts";

export const GET = route(api.sampleStory, ({ params, query }) =>
  getSampleStory(params.id, params.sampleId, query.chart),
);
