import * as api from "#lib/api/endpoints/label-imports.ts";
import { route } from "#lib/api/route.ts";
import { withBody } from "#lib/services/import-uploads.ts";
import { importLabels } from "#lib/services/label-imports.ts";

export const POST = route(api.importLabels, ({ request, params, query: { name, ...settings } }) =>
  withBody(request, name, async (file) => (await importLabels(params.id, file, settings)).result),
);
