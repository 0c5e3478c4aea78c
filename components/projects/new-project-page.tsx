"use client";

import Link from "next/link";
import { useState, type ReactNode } from "react";
import { describeSeries } from "#components/edits/describe.ts";
import { useAction, useApi } from "#components/data/use-api.ts";
import { Button } from "#components/ui/button.tsx";
import { ChoiceField, Field, Fields, NumberField, Option } from "#components/ui/field.tsx";
import { Form } from "#components/ui/form.tsx";
import { formatTime } from "#components/ui/format.ts";
import { Card, Page, Row } from "#components/ui/layout.tsx";
import { ErrorNotice, Loaded } from "#components/ui/notice.tsx";
import { catalogue, createProject } from "#lib/api/endpoints/projects.ts";
import { listSeries } from "#lib/api/endpoints/series.ts";
import { UNDATED } from "#lib/market/rows.ts";
import { CLASS_KEYS, ForwardReturn, type ClassDraft } from "#lib/schemas/project.ts";
import { countOfKind, type Series } from "#lib/schemas/series.ts";
import type { Catalogue } from "#lib/services/catalogue.ts";
import { ClassEditor } from "./class-editor.tsx";
import { useOpenProject } from "./use-open-project.ts";

const sources = [
  { name: "analyst", title: "You" },
  {
    name: "forward-return",
    title: "Forward returns",
    summary: "Buy, hold and sell, or the return itself as a score. Nothing is asked.",
  },
] as const;

export function NewProjectPage(): ReactNode {
  const choices = useApi(catalogue, {});
  const stored = useApi(listSeries, {});
  return (
    <Page title="New project">
      <Loaded query={choices}>
        {({ tasks }) => (
          <Loaded query={stored}>{({ series }) => <NewProjectForm tasks={tasks} series={series} />}</Loaded>
        )}
      </Loaded>
    </Page>
  );
}

function withKeys(classes: ClassDraft[]): ClassDraft[] {
  return classes.map((draft, index) => ({ key: CLASS_KEYS[index], ...draft }));
}

function describeExtent({ count, kind, lastTime, interval }: Series): string {
  return countOfKind(count, kind) + (lastTime === UNDATED ? "" : ` to ${formatTime(lastTime, interval)}`);
}

function NewProjectForm({ tasks, series }: { tasks: Catalogue["tasks"]; series: Series[] }): ReactNode {
  const [task, setTask] = useState(
    tasks.find(({ reads }) => series.some(({ kind }) => kind === reads)) ?? tasks[0],
  );
  const seriesFor = ({ reads }: typeof task): Series[] => series.filter(({ kind }) => kind === reads);
  const offered = seriesFor(task);
  const [classes, setClasses] = useState(withKeys(task.classes));
  const [name, setName] = useState("");
  const [window, setWindow] = useState(48);
  const [chosen, setChosen] = useState(offered.slice(0, 1));
  const [source, setSource] = useState<"analyst" | "forward-return">("analyst");
  const [rule, setRule] = useState(() => ForwardReturn.parse({}));
  const takesRule = task.name === "regime" || task.name === "score";
  const byRule = takesRule && source === "forward-return";
  const create = useAction(createProject, useOpenProject());
  const usualName = `${chosen
    .slice(0, 2)
    .map(({ symbol }) => symbol)
    .join(", ")} ${task.title.toLowerCase()}`;
  const body = {
    name: name || usualName,
    task: task.name,
    window,
    ...(byRule ? { forwardReturn: rule } : { classes }),
    seriesIds: chosen.map(({ id }) => id),
  };
  const chooseTask = (taskName: string): void => {
    const next = tasks.find((each) => each.name === taskName) ?? task;
    setTask(next);
    if (next.reads !== task.reads) setChosen(seriesFor(next).slice(0, 1));
    setClasses(withKeys(next.classes));
  };
  return (
    <Form onSubmit={() => create.mutate({ body })}>
      <Card title="What to label">
        <Fields>
          <Field label="Name">
            <input value={name} placeholder={usualName} onChange={({ target }) => setName(target.value)} />
          </Field>
          <ChoiceField label="Task" choices={tasks} value={task.name} onChange={chooseTask} />
          {task.reads === "candles" && (
            <NumberField
              label="Window"
              hint="Candles in each sample. It cannot change later."
              min={8}
              max={512}
              value={window}
              onChange={setWindow}
            />
          )}
          {takesRule && (
            <ChoiceField label="Labels from" choices={sources} value={source} onChange={setSource} />
          )}
          {byRule && (
            <NumberField
              label="Look-ahead"
              hint="Candles that the return spans."
              min={1}
              max={512}
              value={rule.lookahead}
              onChange={(lookahead) => setRule({ ...rule, lookahead })}
            />
          )}
          {byRule && task.name === "regime" && (
            <NumberField
              label="Threshold"
              hint="Buy or sell beyond this return. 0.005 is half a per cent."
              min={0}
              step="any"
              value={rule.threshold}
              onChange={(threshold) => setRule({ ...rule, threshold })}
            />
          )}
        </Fields>
      </Card>
      <Card title="Series" intro="One cut splits them all: the last 30% of the samples are kept for testing.">
        {offered.length === 0 && <Link href="/">Import some {task.reads} first</Link>}
        <Fields>
          {offered.map((each) => (
            <Option
              key={each.id}
              label={describeSeries(each)}
              hint={describeExtent(each)}
              checked={body.seriesIds.includes(each.id)}
              onChange={({ target }) =>
                setChosen(target.checked ? [...chosen, each] : chosen.filter(({ id }) => id !== each.id))
              }
            />
          ))}
        </Fields>
      </Card>
      {!byRule && (
        <Card title="Classes">
          <ClassEditor classes={classes} offersMirrors={task.reads !== "headlines"} onChange={setClasses} />
        </Card>
      )}
      <ErrorNotice error={create.error} />
      <Row>
        <Button type="submit" tone="primary" disabled={chosen.length === 0 || create.isPending}>
          {byRule ? "Create" : "Start labelling"}
        </Button>
      </Row>
    </Form>
  );
}
