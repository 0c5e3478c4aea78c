import * as api from "#lib/api/endpoints/lab.ts";
import { route } from "#lib/api/route.ts";
import { askProject } from "#lib/services/insights.ts";

export const GET = route(api.explanation, ({ params, query }) => askProject(params.id, "explanation", query));
