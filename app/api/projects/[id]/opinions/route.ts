import * as api from "#lib/api/endpoints/explorer.ts";
import { route } from "#lib/api/route.ts";
import { askProject } from "#lib/services/insights.ts";

export const GET = route(api.opinions, ({ params, query }) => askProject(params.id, "opinions", query));
