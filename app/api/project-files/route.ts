import * as api from "#lib/api/endpoints/exports.ts";
import { route } from "#lib/api/route.ts";
import { unpackProject } from "#lib/services/backups.ts";
import { withBody } from "#lib/services/import-uploads.ts";

export const POST = route(api.unpackProject, ({ request, query }) =>
  withBody(request, query.name, unpackProject),
);
