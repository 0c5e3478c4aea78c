import * as api from "#lib/api/endpoints/review.ts";
import { route } from "#lib/api/route.ts";
import { askProject } from "#lib/services/insights.ts";

export const GET = route(api.secondOpinions, ({ params }) => askProject(params.id, "secondOpinions"));
