import * as api from "#lib/api/endpoints/projects.ts";
import { route } from "#lib/api/route.ts";
import { changeProject, deleteProject, getProject } from "#lib/services/projects.ts";

export const GET = route(api.getProject, ({ params }) => getProject(params.id));
export const PATCH = route(api.changeProject, ({ params, body }) => changeProject(params.id, body));
export const DELETE = route(api.deleteProject, ({ params }) => deleteProject(params.id));
