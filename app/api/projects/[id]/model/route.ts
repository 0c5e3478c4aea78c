import * as api from "#lib/api/endpoints/exports.ts";
import { route } from "#lib/api/route.ts";
import { startSavingModel } from "#lib/services/saved-models.ts";

export const POST = route(api.startSavingModel, async ({ params, body }) => ({
  jobId: (await startSavingModel(params.id, body)).id,
}));
