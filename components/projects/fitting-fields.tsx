import type { ReactNode } from "react";
import { ChoiceField, Fields, NumberField } from "#components/ui/field.tsx";
import type { ModelFacts } from "#lib/learning/models/model.ts";
import type { Setting } from "#lib/learning/models/settings.ts";
import { reviseFitting, type Fitting } from "#lib/schemas/fitting.ts";
import type { Catalogue } from "#lib/services/catalogue.ts";
import { balancings, keptFeatures, preselections, scalings } from "#lib/tasks/fitting-steps.ts";
import { useProject } from "./project-context.tsx";
import { useTask } from "./use-task.ts";

/** The models that can predict what the project asks. */
export function useSuitableModels(catalogue: Catalogue): ModelFacts[] {
  const { task } = useProject();
  const models = catalogue.tasks.find(({ name }) => name === task)?.models ?? catalogue.models;
  return models.filter(({ predicts }) => predicts.includes(task === "score" ? "scores" : "classes"));
}

/** A model, its own settings and the steps before it. `children` are fields to put first. */
export function FittingFields<Value extends Fitting>({
  catalogue,
  value,
  onChange,
  children,
}: {
  catalogue: Catalogue;
  value: Value;
  onChange: (value: Value) => void;
  children?: ReactNode;
}): ReactNode {
  const { task } = useProject();
  const { featureSets = [] } = useTask() ?? {};
  const models = useSuitableModels(catalogue);
  const bind = <Key extends keyof Fitting>(key: Key) => ({
    value: value[key] as Fitting[Key],
    onChange: (next: Fitting[Key]) =>
      onChange({ ...value, ...reviseFitting<Fitting>(value, { [key]: next }) }),
  });
  const own = bind("modelSettings");
  return (
    <>
      <Fields>
        {children}
        <ChoiceField label="Model" choices={models} {...bind("model")} />
        {models
          .find(({ name }) => name === value.model)
          ?.settings.map((setting) => (
            <SettingField
              key={setting.name}
              setting={setting}
              value={own.value[setting.name] ?? setting.usual}
              onChange={(next) => own.onChange({ ...own.value, [setting.name]: next })}
            />
          ))}
      </Fields>
      {featureSets.length > 0 && (
        <Fields>
          <ChoiceField label="Features" choices={featureSets} {...bind("features")} />
          <ChoiceField label="Scaling" choices={scalings} {...bind("scaling")} />
          {task !== "score" && (
            <ChoiceField label="Class balancing" choices={balancings} {...bind("balancing")} />
          )}
          <ChoiceField label="Preselection" choices={preselections} {...bind("preselection")} />
          {value.preselection !== "none" && (
            <NumberField
              label="Features kept"
              hint="At most."
              min={keptFeatures.least}
              max={keptFeatures.most}
              {...bind("keptFeatures")}
            />
          )}
        </Fields>
      )}
    </>
  );
}

function SettingField({
  setting,
  value,
  onChange,
}: {
  setting: Setting;
  value: number | string;
  onChange: (value: number | string) => void;
}): ReactNode {
  const label = capitalised(setting.name.replaceAll(/-|(?=[A-Z])/g, " ").toLowerCase());
  const hint = `${capitalised(setting.summary)}.`;
  if (setting.kind === "number") {
    const limits = { min: setting.least, max: setting.most, step: setting.whole ? 1 : ("any" as const) };
    return <NumberField label={label} hint={hint} value={Number(value)} onChange={onChange} {...limits} />;
  }
  const choices = setting.choices.map((name) => ({ name, summary: hint }));
  return <ChoiceField label={label} choices={choices} value={String(value)} onChange={onChange} />;
}

function capitalised(text: string): string {
  return text[0].toUpperCase() + text.slice(1);
}
