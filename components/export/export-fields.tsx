import type { ReactNode } from "react";
import { useApi } from "#components/data/use-api.ts";
import { useSuitableModels } from "#components/projects/fitting-fields.tsx";
import { useProject } from "#components/projects/project-context.tsx";
import { ChoiceField, Fields } from "#components/ui/field.tsx";
import { Notice } from "#components/ui/notice.tsx";
import { catalogue } from "#lib/api/endpoints/projects.ts";
import type { ExportRequest } from "#lib/schemas/export.ts";
import type { Catalogue } from "#lib/services/catalogue.ts";
import { formats, predictions } from "./choices.ts";

interface Props<Request> {
  request: Request;
  onChange: (request: Request) => void;
}

/** How tables are written. `children` are fields to put first. */
export function ExportFields<Request extends Omit<ExportRequest, "table">>({
  request,
  onChange,
  predicts,
  children,
}: Props<Request> & { predicts: boolean; children: ReactNode }): ReactNode {
  const { data } = useApi(catalogue, {});
  return (
    <>
      <Fields>
        {children}
        <ChoiceField
          label="Format"
          choices={formats}
          value={request.format}
          onChange={(format) => onChange({ ...request, format })}
        />
        {predicts && (
          <ChoiceField
            label="Predictions"
            choices={predictions}
            value={request.predictions}
            onChange={(name) => onChange({ ...request, predictions: name })}
          />
        )}
        {predicts && data && <ModelField offered={data} request={request} onChange={onChange} />}
      </Fields>
      {predicts && request.predictions !== "walk-forward" && (
        <Notice tone="warning">
          These predictions know the future. They are marked in_sample: do not backtest on them.
        </Notice>
      )}
    </>
  );
}

function ModelField<Request extends Pick<ExportRequest, "model">>({
  offered,
  request,
  onChange,
}: Props<Request> & { offered: Catalogue }): ReactNode {
  const { settings } = useProject();
  return (
    <ChoiceField
      label="Model"
      choices={useSuitableModels(offered)}
      value={request.model ?? settings.model}
      onChange={(model) => onChange({ ...request, model })}
    />
  );
}
