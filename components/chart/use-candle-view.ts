import { useCallback, useLayoutEffect, useState, type RefCallback } from "react";
import { useTheme } from "#components/shell/theme.ts";
import { CandleView } from "./candle-view.ts";

/** A view that lives as long as the element given the ref, and follows the theme. */
export function useCandleView(): [RefCallback<HTMLElement>, CandleView | undefined] {
  const [view, setView] = useState<CandleView>();
  const theme = useTheme();
  const mount = useCallback((container: HTMLElement) => {
    const created = new CandleView(container);
    setView(created);
    return () => created.chart.remove();
  }, []);
  useLayoutEffect(() => view?.applyTheme(), [view, theme]);
  return [mount, view];
}
