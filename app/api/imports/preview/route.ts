import * as api from "#lib/api/endpoints/imports.ts";
import { route } from "#lib/api/route.ts";
import { checkClaims } from "#lib/services/callers.ts";
import { startPreview } from "#lib/services/imports.ts";

export const POST = route(api.startPreview, async ({ body, caller }) => {
  await checkClaims(body.files, caller);
  return startPreview(body);
});
