import * as api from "#lib/api/endpoints/labelling.ts";
import { route } from "#lib/api/route.ts";
import { takeSamples } from "#lib/services/queue.ts";

export const POST = route(api.takeSamples, ({ params, body, caller }) =>
  takeSamples(params.id, body, caller),
);
