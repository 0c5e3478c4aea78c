import * as api from "#lib/api/endpoints/team.ts";
import { route } from "#lib/api/route.ts";
import { askProject } from "#lib/services/insights.ts";

export const GET = route(api.team, ({ params }) => askProject(params.id, "team"));
