import * as api from "#lib/api/endpoints/imports.ts";
import { route } from "#lib/api/route.ts";
import { claim } from "#lib/services/callers.ts";
import { saveUpload } from "#lib/services/import-uploads.ts";

export const POST = route(api.upload, async ({ request, query, caller }) => {
  const upload = await saveUpload(request, query.name);
  await claim(upload.id, caller);
  return upload;
});
