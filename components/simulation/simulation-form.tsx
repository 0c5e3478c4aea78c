import { useState, type ReactNode } from "react";
import { SeriesField } from "#components/lab/series-field.tsx";
import { useSuitableModels } from "#components/projects/fitting-fields.tsx";
import { useProject } from "#components/projects/project-context.tsx";
import { useTask } from "#components/projects/use-task.ts";
import { ChoiceField, ChoiceList, Field, Fields } from "#components/ui/field.tsx";
import { Form } from "#components/ui/form.tsx";
import { call } from "#lib/api/client.ts";
import { upload } from "#lib/api/endpoints/imports.ts";
import { SimulationRequest } from "#lib/schemas/simulation.ts";
import type { Catalogue } from "#lib/services/catalogue.ts";
import { simulationNumbers } from "#lib/tasks/simulation-numbers.ts";
import { SimulationNumber, type NumberName } from "./simulation-number.tsx";

const oracles = [
  { name: "labels", title: "This project's labels", summary: "Replays your own answers in other orders." },
  {
    name: "truth",
    title: "A truth file",
    summary: "Columns time and label: the class of the window that ends then.",
  },
  {
    name: "forward-return",
    title: "Forward returns",
    summary: "Buy, hold or sell, by where the price went next.",
  },
] as const;

/** `onSubmit` gets what makes the request, since that may first have to upload a file. */
export function SimulationForm({
  catalogue,
  onSubmit,
  children,
}: {
  catalogue: Catalogue;
  onSubmit: (makeRequest: () => Promise<SimulationRequest>) => void;
  children: ReactNode;
}): ReactNode {
  const { series, settings } = useProject();
  const { featureSets = [] } = useTask() ?? {};
  const models = useSuitableModels(catalogue);
  const [kind, setKind] = useState<SimulationRequest["oracle"]["kind"]>("labels");
  const [truth, setTruth] = useState({
    file: undefined as File | undefined,
    seriesId: series[0].id,
    mirror: "",
  });
  const [plan, setPlan] = useState(() => ({
    ...SimulationRequest.parse({ oracle: { kind }, models: [settings.model], features: settings.features }),
    lookahead: simulationNumbers.lookahead.usual,
    threshold: simulationNumbers.threshold.usual,
  }));
  const bind = <Key extends keyof typeof plan>(key: Key) => ({
    value: plan[key],
    onChange: (value: (typeof plan)[Key]) => setPlan({ ...plan, [key]: value }),
  });
  const numberField = (name: NumberName): ReactNode => (
    <SimulationNumber key={name} name={name} {...bind(name)} />
  );
  const makeRequest = async (): Promise<SimulationRequest> => {
    if (kind !== "truth")
      return { ...plan, oracle: { kind, lookahead: plan.lookahead, threshold: plan.threshold } };
    const file = await call(upload, { query: { name: truth.file?.name ?? "" } }, { body: truth.file });
    const mirror = truth.mirror.split(",").filter((pair) => pair.trim());
    return { ...plan, oracle: { kind, file, seriesId: truth.seriesId, mirror } };
  };
  return (
    <Form onSubmit={() => onSubmit(makeRequest)}>
      <Fields>
        <ChoiceField label="Answers from" choices={oracles} value={kind} onChange={setKind} />
        {kind === "forward-return" && (["lookahead", "threshold"] as const).map(numberField)}
        {kind === "truth" && (
          <>
            <Field label="Truth file">
              <input
                type="file"
                required
                onChange={({ target }) => setTruth({ ...truth, file: target.files?.[0] })}
              />
            </Field>
            <SeriesField
              label="Its series"
              value={truth.seriesId}
              onChange={(seriesId) => setTruth({ ...truth, seriesId })}
            />
            <Field
              label="Mirrored classes"
              hint="Those that swap when prices are flipped. Plain names pair by themselves."
            >
              <input
                placeholder="up:down"
                value={truth.mirror}
                onChange={({ target }) => setTruth({ ...truth, mirror: target.value })}
              />
            </Field>
          </>
        )}
      </Fields>
      <ChoiceList
        label="Strategies, beside random"
        choices={catalogue.strategies.filter(({ name }) => name !== "random")}
        {...bind("strategies")}
      />
      <details>
        <summary>Models, budget and cost</summary>
        <ChoiceList label="Models" choices={models} {...bind("models")} />
        <Fields>
          <ChoiceField label="Features" choices={featureSets} {...bind("features")} />
          {(["budget", "batch", "seeds", "noise", "hourlyRate", "secondsPerAnswer"] as const).map(
            numberField,
          )}
          <Field label="Level" hint={simulationNumbers.level.summary}>
            <input
              type="number"
              min={0}
              max={1}
              step="any"
              onChange={({ target }) =>
                setPlan({ ...plan, level: target.value ? target.valueAsNumber : undefined })
              }
            />
          </Field>
        </Fields>
      </details>
      {children}
    </Form>
  );
}
