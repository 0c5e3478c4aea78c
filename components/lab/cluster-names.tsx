import { useState, type ReactNode } from "react";
import { OnlyFor } from "#components/accounts/only-for.tsx";
import { Thumbnail } from "#components/chart/thumbnail.tsx";
import { useAction, useApi } from "#components/data/use-api.ts";
import { useProject } from "#components/projects/project-context.tsx";
import { useOpenProject } from "#components/projects/use-open-project.ts";
import { Button } from "#components/ui/button.tsx";
import { Field } from "#components/ui/field.tsx";
import { Form } from "#components/ui/form.tsx";
import { formatPercent, formatSignificant } from "#components/ui/format.ts";
import { Row } from "#components/ui/layout.tsx";
import { ErrorNotice } from "#components/ui/notice.tsx";
import { progress } from "#lib/api/endpoints/progress.ts";
import { changeProject, createProject } from "#lib/api/endpoints/projects.ts";
import type { Candle } from "#lib/market/candles.ts";
import type { Cluster } from "#lib/tasks/lab/clusters.ts";
import styles from "./lab.module.css";

function describe({ traits }: Cluster): string {
  const sides = Map.groupBy(traits, ({ high }) => (high ? "High" : "Low"));
  return Array.from(sides, ([side, some]) => `${side} in ${some.map(({ name }) => name).join(", ")}.`).join(
    " ",
  );
}

/** Every chart fills its box, which hides how large its moves are. */
function describeSize(candles: Candle[]): string {
  const low = Math.min(...candles.map((candle) => candle.low));
  const range = Math.max(...candles.map((candle) => candle.high)) - low;
  return `Range ${low > 0 ? `${formatSignificant((100 * range) / low)}%` : formatSignificant(range)}`;
}

/** The names replace the classes of a regime project that has no answers. Otherwise they start a new project. */
export function ClusterNames({ clusters }: { clusters: Cluster[] }): ReactNode {
  const { id, name, task, rule, series, window } = useProject();
  const [names, setNames] = useState(() => clusters.map(() => ""));
  const answers = useApi(progress, { id }).data?.answers;
  const open = useOpenProject();
  const change = useAction(changeProject, open);
  const create = useAction(createProject, open);

  const typed = names.map((text) => text.trim()).filter(Boolean);
  const classes = Array.from(Map.groupBy(typed, (text) => text.toLowerCase()).values(), ([first]) => ({
    name: first,
  }));
  const replaces = task === "regime" && !rule && answers === 0;
  const submit = (): void =>
    replaces
      ? change.mutate({ id, body: { classes } })
      : create.mutate({
          body: { name: `${name} clusters`, seriesIds: series.map((one) => one.id), window, classes },
        });
  return (
    <Form onSubmit={submit}>
      {clusters.map((cluster, index) => (
        <div key={index} className={styles.cluster}>
          <Field
            label={`Cluster ${index + 1}`}
            hint={`${formatPercent(cluster.share)} of windows. ${describe(cluster)}`}
          >
            <input
              placeholder="Name this class"
              value={names[index]}
              onChange={({ target }) => setNames(names.with(index, target.value))}
            />
          </Field>
          {cluster.charts.map((candles) => (
            <figure key={candles[0].time}>
              <Thumbnail label={`Typical of cluster ${index + 1}`} candles={candles} />
              <figcaption>
                <small>{describeSize(candles)}</small>
              </figcaption>
            </figure>
          ))}
        </div>
      ))}
      <ErrorNotice error={change.error ?? create.error} />
      <OnlyFor circle={replaces ? "owners" : "managers"}>
        <Row>
          <Button
            type="submit"
            tone="primary"
            disabled={classes.length < 2 || answers === undefined || create.isPending}
          >
            {replaces ? "Use as this project's classes" : "Start a new project with these classes"}
          </Button>
          <small>
            Give at least two names. Clusters with the same name become one class, and those without are left
            out.
          </small>
        </Row>
      </OnlyFor>
    </Form>
  );
}
