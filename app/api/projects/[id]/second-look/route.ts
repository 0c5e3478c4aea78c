import * as api from "#lib/api/endpoints/upkeep.ts";
import { route } from "#lib/api/route.ts";
import { askProject } from "#lib/services/insights.ts";

export const GET = route(api.doubts, ({ params }) => askProject(params.id, "doubts"));
export const POST = route(api.askAgain, ({ params, body }) => askProject(params.id, "askAgain", body));
