import { createContext, use } from "react";
import { useProject } from "#components/projects/project-context.tsx";
import { isAmong, type ProjectCircle } from "#lib/schemas/access.ts";
import type { Me } from "#lib/schemas/accounts.ts";

export const MeContext = createContext<Me | undefined>(undefined);

/** Whoever is signed in or, without accounts, the local analyst. */
export function useMe(): Me {
  const me = use(MeContext);
  if (!me) throw new Error("useMe works only behind the gate.");
  return me;
}

/** Whether the server would let them in, in the project that the address names. */
export function useAmong(circle: ProjectCircle): boolean {
  return isAmong(circle, useMe(), useProject().id);
}

/** Whether they may have colleagues' answers to look at. */
export function useSeesTeam(): boolean {
  const { by } = useMe();
  return useAmong("readers") && by !== "loopback";
}
