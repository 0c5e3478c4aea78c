import { memo, useDeferredValue, type ReactNode } from "react";
import { useAmong } from "#components/accounts/me.ts";
import { useApi } from "#components/data/use-api.ts";
import { AccuracyPlot } from "#components/plots/accuracy-plot.tsx";
import { FoundPlot } from "#components/plots/found-plot.tsx";
import { budgetTitles, formatSpent } from "#components/progress/budget-text.ts";
import { metricTexts, whyNoCurve } from "#components/progress/curve-text.ts";
import { useProject } from "#components/projects/project-context.tsx";
import { ClassName } from "#components/ui/class-name.tsx";
import { formatCount, formatDuration } from "#components/ui/format.ts";
import { Meter } from "#components/ui/meter.tsx";
import { Notice } from "#components/ui/notice.tsx";
import * as api from "#lib/api/endpoints/progress.ts";
import * as upkeep from "#lib/api/endpoints/upkeep.ts";
import { pauseOf, pollQuery } from "#lib/api/polls.ts";
import styles from "./labelling.module.css";

interface Crowd {
  analystsAtWork: number | undefined;
}

/** It polls at its own pace and takes no props, so a key press never has to draw it. */
export const Rail = memo(function Rail(): ReactNode {
  const { id, task, classes, settings } = useProject();
  const { data: progress, isError } = useApi(
    api.progress,
    { id, query: pollQuery("progress") },
    { refetchInterval: ({ state }) => pauseOf("progress", state.data?.analystsAtWork) },
  );
  const crowd = { analystsAtWork: progress?.analystsAtWork };
  const { spent = 0, answersLeft } = progress?.budget ?? {};
  const counts = progress?.classes.map(({ train, test, purged }) => train + test + purged) ?? [];
  const seesAll = useAmong("readers");
  const pace = progress?.secondsPerAnswer;
  return (
    <aside className={styles.rail} aria-label="Progress">
      <section>
        <div className={styles.line}>
          <h2>{budgetTitles[settings.budgetUnit]}</h2>
          {formatSpent(spent, settings)}
        </div>
        <Meter label="Spent of the budget" share={spent / settings.budget} />
        {answersLeft === 0 && <small>The budget is reached. You may go on.</small>}
        {answersLeft && pace ? (
          <small>
            {formatDuration(1000 * pace)} each, {formatDuration(1000 * pace * answersLeft)} to go
          </small>
        ) : null}
        {progress?.campaignLeft ? <small>Campaign: {progress.campaignLeft} answers to go</small> : null}
        <small>Learner: {isError ? "unreachable" : (progress?.learner.state ?? "starting")}</small>
        {progress?.learner.state === "failed" && <Notice tone="danger">{progress.learner.message}</Notice>}
      </section>
      <section>
        <h2>{seesAll ? "Classes" : "Your classes"}</h2>
        {classes.map((labelClass, index) => (
          <div key={labelClass.code}>
            <div className={styles.line}>
              <ClassName of={labelClass} />
              {formatCount(counts[index] ?? 0)}
            </div>
            <Meter
              label={labelClass.name}
              share={(counts[index] ?? 0) / Math.max(1, ...counts)}
              colour={labelClass.colour}
            />
          </div>
        ))}
      </section>
      {task === "event" ? seesAll && <LiveFinds {...crowd} /> : <LiveCurve {...crowd} />}
      {progress?.notices.map((notice) => (
        <Notice key={notice}>{notice}</Notice>
      ))}
    </aside>
  );
});

const LiveCurve = memo(function LiveCurve({ analystsAtWork }: Crowd): ReactNode {
  const { id } = useProject();
  const curve = useDeferredValue(
    useApi(
      api.curve,
      { id, query: pollQuery("curve") },
      { refetchInterval: pauseOf("curve", analystsAtWork) },
    ).data,
  );
  const latest = curve?.latest;
  const { format } = metricTexts[curve?.metric ?? "balancedAccuracy"];
  const outlook = useApi(
    upkeep.outlook,
    { id, query: pollQuery("outlook") },
    { refetchInterval: pauseOf("outlook", analystsAtWork) },
  ).data?.outlook;
  return (
    <section>
      <div className={styles.line}>
        <h2>{curve?.metric === "error" ? "Error" : "Accuracy"}</h2>
        {latest && format(latest.value)}
      </div>
      {curve && latest && <AccuracyPlot curve={curve} small />}
      <small>
        {latest
          ? `${format(latest.low)} to ${format(latest.high)}, on ${latest.testLabels} blind tests`
          : curve && whyNoCurve(curve)}
      </small>
      {outlook?.settled && <Notice>Predictions have settled: a good time to stop.</Notice>}
    </section>
  );
});

const LiveFinds = memo(function LiveFinds({ analystsAtWork }: Crowd): ReactNode {
  const { id } = useProject();
  const found = useDeferredValue(
    useApi(
      api.eventReport,
      { id, query: pollQuery("curve") },
      { refetchInterval: pauseOf("curve", analystsAtWork) },
    ).data?.found,
  );
  return (
    <section>
      <div className={styles.line}>
        <h2>Events found</h2>
        {found?.at(-1)?.events}
      </div>
      {found && <FoundPlot found={found} small />}
    </section>
  );
});
