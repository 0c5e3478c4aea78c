import { useState } from "react";
import type { Look } from "#components/chart/roaming-view.ts";

export interface Preferences {
  look: Look;
  logScale: boolean;
  pans: boolean;
}

const usual: Preferences = { look: { zone: "UTC", indicators: [] }, logScale: false, pans: false };

/** How this browser draws the explorer. None of it touches a label. */
export function usePreferences(): [Preferences, (changes: Partial<Preferences>) => void] {
  const [preferences, setPreferences] = useState<Preferences>(() => ({
    ...usual,
    ...JSON.parse(localStorage.getItem("explorer") ?? "{}"),
  }));
  const change = (changes: Partial<Preferences>): void => {
    localStorage.setItem("explorer", JSON.stringify({ ...preferences, ...changes }));
    setPreferences({ ...preferences, ...changes });
  };
  return [preferences, change];
}
