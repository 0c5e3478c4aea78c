import { download } from "#lib/api/download.ts";
import * as api from "#lib/api/endpoints/exports.ts";
import { route } from "#lib/api/route.ts";
import { packProject } from "#lib/services/backups.ts";

export const GET = route(api.packProject, async ({ params }) => download(await packProject(params.id)));
