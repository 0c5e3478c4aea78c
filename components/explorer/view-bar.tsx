import { Maximize2, ZoomIn, ZoomOut } from "lucide-react";
import { useMemo, type ReactNode } from "react";
import type { RoamingView } from "#components/chart/roaming-view.ts";
import { Command } from "#components/edits/controls.tsx";
import { Button, IconButton } from "#components/ui/button.tsx";
import { listTimeZones } from "#components/ui/format.ts";
import styles from "./explorer.module.css";
import { ZOOM_STEP } from "./navigation.ts";
import type { Preferences } from "./use-preferences.ts";

export type ViewActions = Record<
  "goToDate" | "chooseIndicators" | "toggleLogScale" | "togglePanning" | "listKeys",
  () => void
> & { setZone: (zone: string) => void };

interface Props {
  roaming: RoamingView | undefined;
  preferences: Preferences;
  actions: ViewActions;
  children: ReactNode;
}

export function ViewBar({ roaming, preferences, actions, children }: Props): ReactNode {
  const zones = useMemo(() => listTimeZones().map((zone) => <option key={zone}>{zone}</option>), []);
  return (
    <section className={styles.bar} aria-label="View">
      {children}
      <span className={styles.push}>
        <Command shortcut="c" run={actions.goToDate}>
          Go to date
        </Command>
        <Command shortcut="i" run={actions.chooseIndicators}>
          Indicators
        </Command>
        <Button
          tone="quiet"
          shortcut="o"
          aria-pressed={preferences.logScale}
          onClick={actions.toggleLogScale}
        >
          Log scale
        </Button>
        <Button tone="quiet" shortcut="p" aria-pressed={preferences.pans} onClick={actions.togglePanning}>
          Drag to pan
        </Button>
      </span>
      <select
        aria-label="Time zone"
        className={styles.zone}
        value={preferences.look.zone}
        onChange={({ target }) => actions.setZone(target.value)}
      >
        {zones}
      </select>
      <span>
        <IconButton label="Zoom out" onClick={() => roaming?.zoom(ZOOM_STEP)}>
          <ZoomOut />
        </IconButton>
        <IconButton label="Zoom in" onClick={() => roaming?.zoom(1 / ZOOM_STEP)}>
          <ZoomIn />
        </IconButton>
        <IconButton label="Show the whole series" onClick={() => roaming?.show()}>
          <Maximize2 />
        </IconButton>
      </span>
      <Command shortcut="?" run={actions.listKeys}>
        Keys
      </Command>
    </section>
  );
}
