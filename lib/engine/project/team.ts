import { teamReport, type TeamReport } from "#lib/tasks/team.ts";
import type { Workspace } from "./workspace.ts";

export function team({ dataset }: Workspace): TeamReport {
  return teamReport(dataset);
}
