import { NewProject, ProjectChanges, type Project } from "#lib/schemas/project.ts";
import type { Catalogue } from "#lib/services/catalogue.ts";
import type { ProjectSummary } from "#lib/services/projects.ts";
import { endpoint, returns } from "../endpoint.ts";
import { ProjectList, ProjectReply } from "../replies.ts";

export const health = endpoint({
  method: "GET",
  path: "/api/health",
  access: "anyone",
  summary: "Answers once the server and its database are ready.",
  result: returns<{ ready: true }>(),
});

export const readiness = endpoint({
  method: "GET",
  path: "/api/ready",
  access: "anyone",
  summary: "Answers while the database does and a worker is there to run rounds and jobs.",
  result: returns<{ ready: true; workers: number }>(),
});

export const catalogue = endpoint({
  method: "GET",
  path: "/api/catalogue",
  access: "signed-in",
  summary: "The tasks, strategies, models and feature sets.",
  result: returns<Catalogue>(),
});

export const listProjects = endpoint({
  method: "GET",
  path: "/api/projects",
  access: "signed-in",
  summary: "Every project that you are in, newest first.",
  reply: ProjectList,
  result: returns<{ projects: ProjectSummary[] }>(),
});

export const createProject = endpoint({
  method: "POST",
  path: "/api/projects",
  access: "managers",
  summary: "Creates a project on stored series.",
  body: NewProject,
  reply: ProjectReply,
  result: returns<Project>(),
});

export const openDemo = endpoint({
  method: "POST",
  path: "/api/demo",
  access: "managers",
  summary: "The demo project, created if need be.",
  reply: ProjectReply,
  result: returns<Project>(),
});

export const getProject = endpoint({
  method: "GET",
  path: "/api/projects/{id}",
  access: "members",
  summary: "A project, with its classes and series.",
  reply: ProjectReply,
  result: returns<Project>(),
});

export const changeProject = endpoint({
  method: "PATCH",
  path: "/api/projects/{id}",
  access: "owners",
  summary: "Changes a project's name, classes or settings.",
  body: ProjectChanges,
  reply: ProjectReply,
  result: returns<Project>(),
});

export const deleteProject = endpoint({
  method: "DELETE",
  path: "/api/projects/{id}",
  access: "owners",
  summary: "Deletes a project and its labels. Its series stay.",
  result: returns<void>(),
});
