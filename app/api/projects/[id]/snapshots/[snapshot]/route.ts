import { download } from "#lib/api/download.ts";
import * as api from "#lib/api/endpoints/exports.ts";
import { route } from "#lib/api/route.ts";
import { deleteSnapshot, snapshotFile } from "#lib/services/snapshots.ts";

export const GET = route(api.snapshotFile, async ({ params }) =>
  download(await snapshotFile(params.id, params.snapshot)),
);
export const DELETE = route(api.deleteSnapshot, ({ params }) => deleteSnapshot(params.id, params.snapshot));
