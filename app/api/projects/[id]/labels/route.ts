import * as api from "#lib/api/endpoints/labelling.ts";
import { route } from "#lib/api/route.ts";
import { recordLabel } from "#lib/services/labels.ts";

export const POST = route(api.recordLabel, ({ params, body, caller }) =>
  recordLabel(params.id, body, caller),
);
