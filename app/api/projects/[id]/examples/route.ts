import * as api from "#lib/api/endpoints/review.ts";
import { route } from "#lib/api/route.ts";
import { listExamples, pin } from "#lib/services/classes.ts";

export const GET = route(api.listExamples, ({ params }) => listExamples(params.id));
export const POST = route(api.pinExample, ({ params, body, caller }) => pin(params.id, body, caller));
