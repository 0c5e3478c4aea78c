import { useState, type ReactNode } from "react";
import { useAction } from "#components/data/use-api.ts";
import { useProject } from "#components/projects/project-context.tsx";
import { SaveRow } from "#components/projects/save-row.tsx";
import { Fields, NumberField } from "#components/ui/field.tsx";
import { Form } from "#components/ui/form.tsx";
import { Card } from "#components/ui/layout.tsx";
import { changeProject } from "#lib/api/endpoints/projects.ts";
import { MOST_ANALYSTS_A_SAMPLE } from "#lib/schemas/project.ts";

export function OverlapCard(): ReactNode {
  const { id, settings } = useProject();
  const [percent, setPercent] = useState(Number((100 * settings.overlap).toPrecision(6)));
  const [overlapAnalysts, setAnalysts] = useState(settings.overlapAnalysts);
  const save = useAction(changeProject);
  const cost = 100 + percent * (overlapAnalysts - 1);
  return (
    <Card
      title="Overlap"
      intro="Applies to samples handed out from now on. Analysts are not told which are shared."
    >
      <Form
        onSubmit={() => save.mutate({ id, body: { settings: { overlap: percent / 100, overlapAnalysts } } })}
      >
        <Fields>
          <NumberField
            label="Samples shared, in per cent"
            hint={cost >= 100 && `100 samples take ${Math.round(cost)} answers.`}
            min={0}
            max={100}
            step="any"
            value={percent}
            onChange={setPercent}
          />
          <NumberField
            label="Analysts for each"
            hint="It takes three to tell who is right."
            min={2}
            max={MOST_ANALYSTS_A_SAMPLE}
            value={overlapAnalysts}
            onChange={setAnalysts}
          />
        </Fields>
        <SaveRow title="Save the overlap" save={save} />
      </Form>
    </Card>
  );
}
