import * as api from "#lib/api/endpoints/team.ts";
import { route } from "#lib/api/route.ts";
import { addComment, listComments } from "#lib/services/comments.ts";

export const GET = route(api.listComments, ({ params }) => listComments(params.id, params.sampleId));
export const POST = route(api.addComment, ({ params, body, caller }) =>
  addComment(params.id, params.sampleId, body, caller),
);
