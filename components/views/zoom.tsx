import { ZoomIn, ZoomOut } from "lucide-react";
import type { ReactNode } from "react";
import type { ChartView } from "#components/chart/chart-view.ts";
import { IconButton } from "#components/ui/button.tsx";
import type { Shortcut } from "#components/ui/shortcuts.tsx";

const ZOOM_STEP = 1.4;

type Zoomed = ChartView | null | undefined;

export function zoomShortcuts(view: Zoomed): Shortcut[] {
  return [
    { keys: ["+", "="], does: "Zoom in", run: () => view?.zoom(1 / ZOOM_STEP), repeats: true },
    { keys: ["-"], does: "Zoom out", run: () => view?.zoom(ZOOM_STEP), repeats: true },
    { keys: ["0"], does: "Reset the zoom", run: () => view?.showAll() },
  ];
}

export function ZoomButtons({ view }: { view: Zoomed }): ReactNode {
  const [zoomIn, zoomOut] = zoomShortcuts(view);
  return (
    <span>
      <IconButton label={zoomOut.does} onClick={zoomOut.run}>
        <ZoomOut />
      </IconButton>
      <IconButton label={zoomIn.does} onClick={zoomIn.run}>
        <ZoomIn />
      </IconButton>
    </span>
  );
}
