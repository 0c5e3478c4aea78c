import * as api from "#lib/api/endpoints/exports.ts";
import { route } from "#lib/api/route.ts";
import { listSnapshots, startSnapshot } from "#lib/services/snapshots.ts";

export const GET = route(api.listSnapshots, async ({ params }) => ({
  snapshots: await listSnapshots(params.id),
}));
export const POST = route(api.startSnapshot, async ({ params, body }) => ({
  jobId: (await startSnapshot(params.id, body)).id,
}));
