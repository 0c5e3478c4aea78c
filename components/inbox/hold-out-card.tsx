import { useState, type ReactNode } from "react";
import { OnlyFor } from "#components/accounts/only-for.tsx";
import { useAction } from "#components/data/use-api.ts";
import { useProject } from "#components/projects/project-context.tsx";
import { Button } from "#components/ui/button.tsx";
import { Form } from "#components/ui/form.tsx";
import { formatTime } from "#components/ui/format.ts";
import { Card, Row } from "#components/ui/layout.tsx";
import { ErrorNotice } from "#components/ui/notice.tsx";
import { moveCut } from "#lib/api/endpoints/upkeep.ts";
import { MINUTE } from "#lib/market/time.ts";

export function HoldOutCard(): ReactNode {
  const { id, cut, cutMoves } = useProject();
  const [time, setTime] = useState("");
  const move = useAction(moveCut);
  return (
    <Card
      title="Hold-out"
      intro={`It starts at ${formatTime(cut, MINUTE)} UTC, and only moves forward. Test labels that it passes then train the model, which is tested on later ones alone.`}
    >
      {cutMoves.map(({ previous, cut: next, reason }) => (
        <small key={next}>
          From {formatTime(previous, MINUTE)} to {formatTime(next, MINUTE)}. {reason}
        </small>
      ))}
      <OnlyFor circle="owners">
        <Form onSubmit={() => move.mutate({ id, body: { cut: `${time}:00Z` } })}>
          <Row>
            <input
              type="datetime-local"
              required
              aria-label="New start of the hold-out, in UTC"
              value={time}
              onChange={({ target }) => setTime(target.value)}
            />
            <Button type="submit">Move it forward</Button>
          </Row>
          <ErrorNotice error={move.error} />
        </Form>
      </OnlyFor>
    </Card>
  );
}
