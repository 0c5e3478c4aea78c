import { Snowflake, Trash2 } from "lucide-react";
import { useState, type ReactNode } from "react";
import { OnlyFor } from "#components/accounts/only-for.tsx";
import { useAction, useApi } from "#components/data/use-api.ts";
import { useJob } from "#components/data/use-job.ts";
import { useProject } from "#components/projects/project-context.tsx";
import { Button, IconButton } from "#components/ui/button.tsx";
import { Dialog } from "#components/ui/dialog.tsx";
import { Field } from "#components/ui/field.tsx";
import { Form } from "#components/ui/form.tsx";
import { formatCount, formatSignificant, formatTime } from "#components/ui/format.ts";
import { Card, Row } from "#components/ui/layout.tsx";
import { JobProgress } from "#components/ui/meter.tsx";
import { ErrorNotice } from "#components/ui/notice.tsx";
import { call, urlOf } from "#lib/api/client.ts";
import { deleteSnapshot, listSnapshots, snapshotFile, startSnapshot } from "#lib/api/endpoints/exports.ts";
import { MINUTE } from "#lib/market/time.ts";
import { ExportRequest, type NewSnapshot, type Snapshot } from "#lib/schemas/export.ts";
import { ExportFields } from "./export-fields.tsx";

export function SnapshotsCard(): ReactNode {
  const { id } = useProject();
  const { data: { snapshots = [] } = {}, error, refetch } = useApi(listSnapshots, { id });
  const [naming, setNaming] = useState(false);
  const [doomed, setDoomed] = useState<Snapshot>();
  const deletion = useAction(deleteSnapshot, () => setDoomed(undefined));
  return (
    <Card
      title="Snapshots"
      intro="Every table and a manifest, frozen in one ZIP. It stays the same, byte for byte, while labelling goes on."
      actions={
        <OnlyFor circle="reviewers">
          <Button onClick={() => setNaming(true)}>
            <Snowflake aria-hidden /> New snapshot
          </Button>
        </OnlyFor>
      }
    >
      <ErrorNotice error={error} />
      {snapshots.length > 0 && (
        <table>
          <thead>
            <tr>
              <th>Name</th>
              <th>Frozen (UTC)</th>
              <th>Contents</th>
              <th className="number">Labels</th>
              <th className="number">MB</th>
              <td aria-label="Actions" />
            </tr>
          </thead>
          <tbody>
            {snapshots.map((snapshot) => (
              <tr key={snapshot.id}>
                <th scope="row">
                  <a href={urlOf(snapshotFile, { id, snapshot: snapshot.id })} download>
                    {snapshot.name}
                  </a>
                </th>
                <td>{formatTime(snapshot.createdAt, MINUTE)}</td>
                <td>{Object.values(snapshot.manifest.export).join(" · ")}</td>
                <td className="number">{formatCount(snapshot.manifest.counts.labels)}</td>
                <td className="number">{formatSignificant(snapshot.size / 1e6)}</td>
                <td className="number" aria-label="Actions">
                  <OnlyFor circle="owners">
                    <IconButton label={`Delete ${snapshot.name}`} onClick={() => setDoomed(snapshot)}>
                      <Trash2 />
                    </IconButton>
                  </OnlyFor>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {naming && <FreezeDialog onFrozen={() => void refetch()} onClose={() => setNaming(false)} />}
      {doomed && (
        <Dialog title={`Delete ${doomed.name}?`} onClose={() => setDoomed(undefined)}>
          <p>The project keeps its labels, but this snapshot cannot be made again.</p>
          <ErrorNotice error={deletion.error} />
          <Row>
            <Button tone="danger" onClick={() => deletion.mutate({ id, snapshot: doomed.id })}>
              Delete the snapshot
            </Button>
          </Row>
        </Dialog>
      )}
    </Card>
  );
}

function FreezeDialog({ onFrozen, onClose }: { onFrozen: () => void; onClose: () => void }): ReactNode {
  const { id } = useProject();
  const [request, setRequest] = useState<NewSnapshot>(() => ({ ...ExportRequest.parse({}), name: "" }));
  const job = useJob(
    (body: NewSnapshot) => call(startSnapshot, { id, body }),
    () => {
      onFrozen();
      onClose();
    },
  );
  return (
    <Dialog title="New snapshot" onClose={onClose}>
      <Form onSubmit={() => job.start(request)}>
        <ExportFields request={request} onChange={setRequest} predicts>
          <Field label="Name">
            <input
              required
              value={request.name}
              onChange={({ target }) => setRequest({ ...request, name: target.value })}
            />
          </Field>
        </ExportFields>
        <JobProgress title="Freezing" job={job} />
        <ErrorNotice error={job.error} />
        <Row>
          <Button type="submit" tone="primary" disabled={job.running}>
            Freeze
          </Button>
        </Row>
      </Form>
    </Dialog>
  );
}
