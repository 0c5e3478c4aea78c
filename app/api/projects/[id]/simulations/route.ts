import * as api from "#lib/api/endpoints/simulations.ts";
import { route } from "#lib/api/route.ts";
import { startSimulation } from "#lib/services/simulations.ts";

export const POST = route(api.startSimulation, ({ params, body }) => startSimulation(params.id, body));
