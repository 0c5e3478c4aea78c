import { useMemo, useState, type ReactNode } from "react";
import { RoamingChart } from "#components/chart/roaming-chart.tsx";
import type { RoamingView } from "#components/chart/roaming-view.ts";
import { classShortcuts } from "#components/edits/controls.tsx";
import type { Labels } from "#components/edits/use-labels.ts";
import { useProject } from "#components/projects/project-context.tsx";
import { ShortcutList, useShortcuts, type Shortcut } from "#components/ui/shortcuts.tsx";
import type { LabelEntry } from "#lib/schemas/labels.ts";
import type { Series } from "#lib/schemas/series.ts";
import { EditBar } from "./edit-bar.tsx";
import styles from "./explorer.module.css";
import { GoToDate } from "./go-to-date.tsx";
import { IndicatorsDialog } from "./indicators-dialog.tsx";
import { goTo, navigationKeys } from "./navigation.ts";
import { Overlay } from "./overlay.tsx";
import { OverviewStrip } from "./overview-strip.tsx";
import { SimilarDialog } from "./similar-dialog.tsx";
import { usePreferences } from "./use-preferences.ts";
import { useSelection } from "./use-selection.ts";
import { ViewBar, type ViewActions } from "./view-bar.tsx";

interface Props {
  series: Series;
  all: Labels;
  /** The label to open on. */
  linked: LabelEntry | undefined;
  /** Names the series. */
  children: ReactNode;
}

export function SeriesExplorer({ series, all, linked, children }: Props): ReactNode {
  const project = useProject();
  const [roaming, setRoaming] = useState<RoamingView>();
  const [preferences, prefer] = usePreferences();
  const [dialog, setDialog] = useState<"keys" | "date" | "indicators" | "similar">();
  const labels = useMemo(
    () =>
      all.answers
        .filter(({ kind, sample }) => kind === "label" && sample.seriesId === series.id)
        .toSorted((a, b) => a.start - b.start || a.end - b.end),
    [all.answers, series.id],
  );
  const selection = useSelection(series.id, labels, all.edit, linked);
  const { look, logScale, pans } = preferences;
  const close = (): void => setDialog(undefined);
  const findSimilar = selection.range && (() => setDialog("similar"));
  const actions: ViewActions = {
    goToDate: () => setDialog("date"),
    chooseIndicators: () => setDialog("indicators"),
    toggleLogScale: () => prefer({ logScale: !logScale }),
    togglePanning: () => prefer({ pans: !pans }),
    listKeys: () => setDialog("keys"),
    setZone: (zone) => prefer({ look: { ...look, zone } }),
  };
  const shortcuts: Shortcut[] = [
    ...classShortcuts(project, selection.classify),
    { keys: ["["], does: "Move the label's start to the cursor", run: () => selection.moveEdge("start") },
    { keys: ["]"], does: "Move the label's end to the cursor", run: () => selection.moveEdge("end") },
    { keys: ["s"], does: "Split the label at the cursor", run: () => selection.split?.() },
    { keys: ["u"], does: "Merge the label with the next", run: () => selection.merge?.() },
    { keys: ["delete", "backspace"], does: "Delete the label", run: () => selection.remove?.() },
    { keys: ["/"], does: "Find similar", run: () => findSimilar?.() },
    { keys: ["escape"], does: "Select nothing", run: () => selection.choose(undefined) },
    ...all.shortcuts,
    ...(roaming ? navigationKeys(roaming, selection, labels) : []),
    { keys: ["c"], does: "Go to a date", run: actions.goToDate },
    { keys: ["i"], does: "Choose indicators", run: actions.chooseIndicators },
    { keys: ["o"], does: "Log scale on or off", run: actions.toggleLogScale },
    { keys: ["p"], does: "Drag to pan, or to select. Shift does the other", run: actions.togglePanning },
    { keys: ["?"], does: "List the keys", run: actions.listKeys },
  ];
  useShortcuts(shortcuts);
  const open = (ready: RoamingView): void => {
    if (linked) ready.showAround(linked, 3);
    setRoaming(ready);
  };

  return (
    <>
      <ViewBar roaming={roaming} preferences={preferences} actions={actions}>
        {children}
      </ViewBar>
      <div className={styles.chart}>
        <RoamingChart
          projectId={project.id}
          series={series}
          {...preferences}
          stretchable={selection.label}
          gestures={selection.gestures}
          roaming={roaming}
          onReady={open}
        />
        {roaming && (
          <Overlay
            roaming={roaming}
            labels={labels}
            position={all.position}
            selection={selection}
            zone={look.zone}
          />
        )}
      </div>
      {roaming && <OverviewStrip roaming={roaming} zone={look.zone} />}
      <EditBar series={series} zone={look.zone} selection={selection} all={all} findSimilar={findSimilar} />
      {dialog === "keys" && <ShortcutList shortcuts={shortcuts} onClose={close} />}
      {dialog === "date" && roaming && (
        <GoToDate
          series={series}
          zone={look.zone}
          onGo={(time) => goTo(roaming, selection, time)}
          onClose={close}
        />
      )}
      {dialog === "indicators" && (
        <IndicatorsDialog
          chosen={look.indicators}
          onChange={(indicators) => prefer({ look: { ...look, indicators } })}
          onClose={close}
        />
      )}
      {dialog === "similar" && selection.range && (
        <SimilarDialog range={selection.range} zone={look.zone} all={all} onClose={close} />
      )}
    </>
  );
}
