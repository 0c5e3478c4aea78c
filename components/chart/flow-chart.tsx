import { useImperativeHandle, useLayoutEffect, type ReactNode, type Ref } from "react";
import styles from "./chart.module.css";
import { FlowView, type FlowDrawing } from "./flow-view.ts";
import { useChartView } from "./use-chart-view.ts";

export function FlowChart({
  label,
  drawing,
  ref,
}: {
  label: string;
  drawing: FlowDrawing;
  ref?: Ref<FlowView | undefined>;
}): ReactNode {
  const [mount, view] = useChartView(FlowView);
  useImperativeHandle(ref, () => view, [view]);
  useLayoutEffect(() => view?.draw(drawing), [view, drawing]);
  return (
    <figure className={styles.chart} aria-label={label}>
      <div ref={mount} />
    </figure>
  );
}
