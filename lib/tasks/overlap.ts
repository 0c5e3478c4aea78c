import type { ProjectSettings } from "#lib/schemas/project.ts";

/** How many analysts get the sample that is handed out at a turn. Shared ones are evenly spread, so their share is exact. */
export function seatsAt(turn: number, { overlap, overlapAnalysts }: ProjectSettings): number {
  return Math.floor((turn + 1) * overlap) > Math.floor(turn * overlap) ? overlapAnalysts : 1;
}
