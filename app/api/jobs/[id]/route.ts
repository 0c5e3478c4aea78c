import * as api from "#lib/api/endpoints/jobs.ts";
import { route } from "#lib/api/route.ts";
import { cancelJob, getJob } from "#lib/services/jobs.ts";

export const GET = route(api.getJob, ({ params }) => getJob(params.id));
export const DELETE = route(api.cancelJob, ({ params }) => cancelJob(params.id));
