"use client";

import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import { useMe } from "#components/accounts/me.ts";
import { MembersCard } from "#components/accounts/members-card.tsx";
import { useAction, useApi } from "#components/data/use-api.ts";
import { Button } from "#components/ui/button.tsx";
import { Dialog } from "#components/ui/dialog.tsx";
import { ChoiceField, Field, Fields, NumberField, Option } from "#components/ui/field.tsx";
import { Form } from "#components/ui/form.tsx";
import { Card, Page, Row } from "#components/ui/layout.tsx";
import { ErrorNotice, Loaded } from "#components/ui/notice.tsx";
import { catalogue, changeProject, deleteProject } from "#lib/api/endpoints/projects.ts";
import { hasWindows, isDated, type ProjectSettings } from "#lib/schemas/project.ts";
import { ClassesCard } from "./classes-card.tsx";
import { FittingFields } from "./fitting-fields.tsx";
import { useProject } from "./project-context.tsx";
import { SaveRow } from "./save-row.tsx";

export function SettingsPage(): ReactNode {
  return (
    <Page title="Settings" intro="Any of these can change midway. The labels stay as they are.">
      <ClassesCard />
      <ProjectCard />
      {useMe().by === "password" && <MembersCard />}
      <DeleteCard />
    </Page>
  );
}

function ProjectCard(): ReactNode {
  const project = useProject();
  const choices = useApi(catalogue, {});
  const [name, setName] = useState(project.name);
  const [settings, setSettings] = useState(project.settings);
  const save = useAction(changeProject);
  const bind = <Key extends keyof ProjectSettings>(key: Key) => ({
    value: settings[key],
    onChange: (value: ProjectSettings[Key]) => setSettings({ ...settings, [key]: value }),
  });
  return (
    <Card title="Project and learner">
      <Form onSubmit={() => save.mutate({ id: project.id, body: { name, settings } })}>
        <Fields>
          <Field label="Name">
            <input required value={name} onChange={({ target }) => setName(target.value)} />
          </Field>
          <NumberField
            label="Budget"
            hint="Test answers count too."
            min={0.01}
            step="any"
            {...bind("budget")}
          />
          <ChoiceField
            label="Counted in"
            choices={[{ name: "answers" }, { name: "hours" }, { name: "money" }]}
            {...bind("budgetUnit")}
          />
          <NumberField label="Hourly rate" min={0} step="any" {...bind("hourlyRate")} />
          {isDated(project) && (
            <NumberField
              label="Half-life, in days"
              hint="Favours recent samples and lets old labels fade. 0 is off."
              min={0}
              step="any"
              {...bind("halfLifeDays")}
            />
          )}
          {hasWindows(project) && (
            <NumberField
              label="Later candles"
              hint="Shown after each sample. They move its known_at."
              min={0}
              max={512}
              {...bind("laterCandles")}
            />
          )}
        </Fields>
        <Loaded query={choices}>
          {(data) => (
            <FittingFields catalogue={data} value={settings} onChange={setSettings}>
              <ChoiceField label="Strategy" choices={data.strategies} {...bind("strategy")} />
            </FittingFields>
          )}
        </Loaded>
        <Option
          label="Blind mode"
          hint="Hides the symbol, the dates and the price level, so that memory of what came next cannot leak in."
          checked={settings.blind}
          onChange={({ target }) => setSettings({ ...settings, blind: target.checked })}
        />
        {isDated(project) && (
          <Option
            label="Roll the hold-out forward"
            hint="Moves the cut back to 70% once new data has swollen the hold-out past 40%."
            checked={settings.rollsHoldOut}
            onChange={({ target }) => setSettings({ ...settings, rollsHoldOut: target.checked })}
          />
        )}
        <SaveRow title="Save settings" save={save} />
      </Form>
    </Card>
  );
}

function DeleteCard(): ReactNode {
  const { id, name } = useProject();
  const router = useRouter();
  const [asking, setAsking] = useState(false);
  const remove = useAction(deleteProject, () => router.push("/"));
  const button = (
    <Button tone="danger" onClick={() => setAsking(true)}>
      Delete project
    </Button>
  );
  return (
    <Card
      title="Delete"
      intro="Removes the project and its labels for good. Its series stay."
      actions={button}
    >
      {asking && (
        <Dialog title={`Delete ${name}?`} onClose={() => setAsking(false)}>
          <p>Its labels cannot be brought back. Export them first if you may want them.</p>
          <ErrorNotice error={remove.error} />
          <Row>
            <Button tone="danger" onClick={() => remove.mutate({ id })}>
              Delete it and its labels
            </Button>
            <Button onClick={() => setAsking(false)}>Keep it</Button>
          </Row>
        </Dialog>
      )}
    </Card>
  );
}
