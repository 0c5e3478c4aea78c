import { useCallback, useLayoutEffect, useState, type RefCallback } from "react";
import { useTheme } from "#components/shell/theme.ts";
import type { ChartView } from "./chart-view.ts";

/** A view that lives as long as the element given the ref, and follows the theme. */
export function useChartView<View extends ChartView>(
  Kind: new (container: HTMLElement) => View,
): [RefCallback<HTMLElement>, View | undefined] {
  const [view, setView] = useState<View>();
  const theme = useTheme();
  const mount = useCallback(
    (container: HTMLElement) => {
      const created = new Kind(container);
      setView(created);
      return () => created.chart.remove();
    },
    [Kind],
  );
  useLayoutEffect(() => view?.applyTheme(), [view, theme]);
  return [mount, view];
}
