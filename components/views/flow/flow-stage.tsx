import { useImperativeHandle, useMemo, useState, type ReactNode } from "react";
import { OnlyFor } from "#components/accounts/only-for.tsx";
import { FlowChart } from "#components/chart/flow-chart.tsx";
import type { FlowDrawing, FlowView } from "#components/chart/flow-view.ts";
import stage from "#components/labelling/labelling.module.css";
import { useProject } from "#components/projects/project-context.tsx";
import { Button } from "#components/ui/button.tsx";
import { formatDuration, formatTime } from "#components/ui/format.ts";
import { SECOND, toIso, type EpochMs } from "#lib/market/time.ts";
import type { SampleFlow } from "#lib/services/sample-flow.ts";
import type { StageProps } from "../view.ts";
import { ZoomButtons, zoomShortcuts } from "../zoom.tsx";
import { BurstSummary } from "./burst-summary.tsx";
import styles from "./flow.module.css";
import { FootprintTable } from "./footprint-table.tsx";
import { TapeList } from "./tape-list.tsx";
import { useShownFlow } from "./use-shown-flow.ts";

export function FlowStage({ sample: given, ref }: StageProps<SampleFlow>): ReactNode {
  const { blind } = useProject().settings;
  const { sample, trouble, widen, reveal } = useShownFlow(given);
  const [view, attach] = useState<FlowView | null>();
  useImperativeHandle(ref, () => ({
    shortcuts: [
      { keys: ["arrowright"], does: "Reveal what the price did next", run: reveal },
      { keys: ["c", "arrowleft"], does: "More context to the left", run: widen },
      ...zoomShortcuts(view),
    ],
  }));
  const drawing = useMemo(() => drawingOf(sample, blind), [sample, blind]);
  const { symbol, start, end, footprint, tape, headlines, flow } = sample;
  const formatClock = (time: EpochMs): string =>
    blind ? `${((time - end) / SECOND).toFixed(3)} s` : toIso(time).slice(11, 23);
  return (
    <>
      <div className={stage.bar}>
        <h1>{blind ? "Hidden market" : symbol} · trades</h1>
        {!blind && (
          <small>
            <time dateTime={toIso(start)}>{formatTime(start, SECOND)}</time> UTC
          </small>
        )}
        {sample.usesTickRule && <small title="The file gave no side">Sides by the tick rule</small>}
        <small className={stage.push}>
          <output>{trouble}</output>
        </small>
        <span>
          <Button tone="quiet" shortcut="c" onClick={widen}>
            More context
          </Button>
          <OnlyFor circle="labellers">
            <Button
              tone="quiet"
              shortcut="→"
              aria-keyshortcuts="ArrowRight"
              onClick={reveal}
              title="The label's known_at moves with it"
            >
              Reveal what came next
            </Button>
          </OnlyFor>
        </span>
        <ZoomButtons view={view} />
      </div>
      <BurstSummary sample={sample} />
      <div className={stage.charts}>
        <div className={styles.main}>
          <FlowChart
            ref={attach}
            label={`The burst among ${sample.orders.length} orders, above their cumulative delta`}
            drawing={drawing}
          />
          {!blind && headlines.length > 0 && (
            <ul className={styles.headlines} aria-label="Headlines">
              {headlines.map(({ time, text }, row) => (
                <li key={row} title={text}>
                  <small>
                    {formatDuration(Math.abs(start - time))} {time > start ? "after" : "before"}
                  </small>{" "}
                  <bdi>{text}</bdi>
                </li>
              ))}
            </ul>
          )}
        </div>
        <FootprintTable
          levels={footprint.levels}
          burstSide={flow.burst.side}
          formatPrice={drawing.formatPrice}
        />
        <TapeList tape={tape} formatClock={formatClock} formatPrice={drawing.formatPrice} />
      </div>
    </>
  );
}

/** Blind, the burst's last price reads as 100. */
function drawingOf({ orders, burst, footprint: { decimals } }: SampleFlow, blind: boolean): FlowDrawing {
  const reference = orders[burst.last].price;
  const formatPrice = (price: number): string =>
    blind ? ((100 * price) / reference).toFixed(4) : price.toFixed(decimals);
  return { orders, burst, decimals, formatPrice, undated: blind };
}
