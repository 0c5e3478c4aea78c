import * as api from "#lib/api/endpoints/label-imports.ts";
import { route } from "#lib/api/route.ts";
import { checkClaims } from "#lib/services/callers.ts";
import { uploadedFile } from "#lib/services/import-uploads.ts";
import { importLabels } from "#lib/services/label-imports.ts";

export const POST = route(api.startLabelImport, async ({ params, body, caller }) => {
  await checkClaims([body.file], caller);
  return {
    jobId: (await importLabels(params.id, uploadedFile(body.file), body.settings)).id,
  };
});
