import * as api from "#lib/api/endpoints/progress.ts";
import { route } from "#lib/api/route.ts";
import { askProject } from "#lib/services/insights.ts";

export const GET = route(api.eventReport, ({ params }) => askProject(params.id, "eventReport"));
