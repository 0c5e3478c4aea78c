import { download } from "#lib/api/download.ts";
import * as api from "#lib/api/endpoints/jobs.ts";
import { route } from "#lib/api/route.ts";
import { getJobFile } from "#lib/services/jobs.ts";

export const GET = route(api.jobFile, async ({ params }) => download(await getJobFile(params.id)));
