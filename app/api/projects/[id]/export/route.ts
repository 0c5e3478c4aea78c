import { download } from "#lib/api/download.ts";
import * as api from "#lib/api/endpoints/exports.ts";
import { route } from "#lib/api/route.ts";
import { exportTable, startExport } from "#lib/services/exports.ts";

export const GET = route(api.exportTable, async ({ params, query }) =>
  download(await exportTable(params.id, query)),
);
export const POST = route(api.startExport, async ({ params, body }) => ({
  jobId: (await startExport(params.id, body)).id,
}));
