import * as api from "#lib/api/endpoints/upkeep.ts";
import { route } from "#lib/api/route.ts";
import { askProject } from "#lib/services/insights.ts";
import { markInboxSeen } from "#lib/services/upkeep.ts";

export const GET = route(api.inbox, ({ params }) => askProject(params.id, "inbox"));
export const POST = route(api.markSeen, ({ params, body }) =>
  markInboxSeen(params.id, body.seriesId, body.until),
);
