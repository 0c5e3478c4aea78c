import * as api from "#lib/api/endpoints/exports.ts";
import { route } from "#lib/api/route.ts";
import { ownedBy } from "#lib/services/accounts.ts";
import { unpackProject } from "#lib/services/backups.ts";
import { withBody } from "#lib/services/import-uploads.ts";

export const POST = route(api.unpackProject, async ({ request, query, caller }) =>
  ownedBy(caller, await withBody(request, query.name, unpackProject)),
);
