import { SimulationRequest } from "#lib/schemas/simulation.ts";
import { endpoint, returns } from "../endpoint.ts";
import { StartedJob } from "../replies.ts";

export const startSimulation = endpoint({
  method: "POST",
  path: "/api/projects/{id}/simulations",
  access: "readers",
  summary: "Starts a job that replays labelling on the project's series against known answers.",
  body: SimulationRequest,
  reply: StartedJob,
  result: returns<{ jobId: string }>(),
});
