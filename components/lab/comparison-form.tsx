import { Copy, X } from "lucide-react";
import { useState, type ReactNode } from "react";
import { FittingFields, useSuitableModels } from "#components/projects/fitting-fields.tsx";
import { useProject } from "#components/projects/project-context.tsx";
import { Button } from "#components/ui/button.tsx";
import { ChoiceField, ChoiceList, Fields, NumberField } from "#components/ui/field.tsx";
import { Form } from "#components/ui/form.tsx";
import { Row } from "#components/ui/layout.tsx";
import { Fitting, reviseFitting } from "#lib/schemas/fitting.ts";
import { ComparisonRequest } from "#lib/schemas/lab.ts";
import { ForwardReturns } from "#lib/schemas/simulation.ts";
import type { Catalogue } from "#lib/services/catalogue.ts";
import { SimulationNumber } from "#components/simulation/simulation-number.tsx";
import styles from "./lab.module.css";
import { variantName } from "./variant-name.ts";

const sources = [
  { name: "labels", title: "This project's labels", summary: "Its training labels, without hindsight." },
  {
    name: "forward-return",
    title: "Forward returns",
    summary: "Buy, hold or sell, by where the price went next.",
  },
] as const;

const schemes = [
  { name: "anchored", title: "Anchored", summary: "Each fold learns from all that came before it." },
  { name: "rolling", title: "Rolling", summary: "Each learns from the two stretches before it." },
] as const;

const shuffleCounts = [
  { name: "0", title: "Off", summary: "Repeats it all on shuffled labels, to see what luck scores." },
  { name: "19", title: "19 shuffles", summary: "Takes 20 times as long. The least p is 0.05." },
  { name: "99", title: "99 shuffles", summary: "Takes 100 times as long. The least p is 0.01." },
] as const;

export function ComparisonForm({
  catalogue,
  onSubmit,
  children,
}: {
  catalogue: Catalogue;
  onSubmit: (request: ComparisonRequest) => void;
  children: ReactNode;
}): ReactNode {
  const project = useProject();
  const current = Fitting.parse(project.settings);
  const models = useSuitableModels(catalogue);
  const [plan, setPlan] = useState(() => ComparisonRequest.parse({ variants: [current] }));
  const [variants, setVariants] = useState([current]);
  const { answers } = plan;
  const change = (changes: Partial<ComparisonRequest>): void => setPlan({ ...plan, ...changes });
  const chooseModels = (names: string[]): void =>
    setVariants(
      names.flatMap((model) => {
        const kept = variants.filter((variant) => variant.model === model);
        return kept.length > 0 ? kept : [reviseFitting(current, { model })];
      }),
    );
  return (
    <Form onSubmit={() => onSubmit({ ...plan, variants })}>
      <Fields>
        {project.task !== "score" && (
          <ChoiceField
            label="Answers from"
            choices={sources}
            value={answers.kind}
            onChange={(kind) =>
              change({ answers: kind === "labels" ? { kind } : ForwardReturns.parse({ kind }) })
            }
          />
        )}
        {answers.kind === "forward-return" &&
          (["lookahead", "threshold"] as const).map((name) => (
            <SimulationNumber
              key={name}
              name={name}
              value={answers[name]}
              onChange={(value) => change({ answers: { ...answers, [name]: value } })}
            />
          ))}
        <NumberField
          label="Folds"
          min={2}
          max={20}
          value={plan.folds}
          onChange={(folds) => change({ folds })}
        />
        <ChoiceField
          label="Walk forward"
          choices={schemes}
          value={plan.scheme}
          onChange={(scheme) => change({ scheme })}
        />
        <ChoiceField
          label="Shuffled-label test"
          choices={shuffleCounts}
          value={`${plan.shuffles}`}
          onChange={(count) => change({ shuffles: Number(count) as typeof plan.shuffles })}
        />
      </Fields>
      <ChoiceList
        label="Models"
        choices={models}
        value={[...new Set(variants.map(({ model }) => model))]}
        onChange={chooseModels}
      />
      <details>
        <summary>Settings and variants</summary>
        {variants.map((variant, index) => (
          <details key={index} className={styles.variant}>
            <summary>{variantName(variant)}</summary>
            <FittingFields
              catalogue={catalogue}
              value={variant}
              onChange={(changed) => setVariants(variants.with(index, changed))}
            />
            <Row>
              <Button onClick={() => setVariants(variants.toSpliced(index + 1, 0, variant))}>
                <Copy aria-hidden /> Duplicate
              </Button>
              <Button onClick={() => setVariants(variants.toSpliced(index, 1))}>
                <X aria-hidden /> Remove
              </Button>
            </Row>
          </details>
        ))}
      </details>
      {children}
    </Form>
  );
}
