import { useEffect, useRef, useState, type ReactNode } from "react";
import { describeSpan } from "#components/edits/describe.ts";
import { Button } from "#components/ui/button.tsx";
import { Dialog } from "#components/ui/dialog.tsx";
import { Field } from "#components/ui/field.tsx";
import { Form } from "#components/ui/form.tsx";
import { Row } from "#components/ui/layout.tsx";
import { Notice } from "#components/ui/notice.tsx";
import { DAY, type EpochMs } from "#lib/market/time.ts";
import type { Series } from "#lib/schemas/series.ts";
import { readDate } from "./read-date.ts";

interface Props {
  series: Series;
  zone: string;
  onGo: (time: EpochMs) => void;
  onClose: () => void;
}

export function GoToDate({ series, zone: chosenZone, onGo, onClose }: Props): ReactNode {
  const zone = series.interval >= DAY ? "UTC" : chosenZone;
  const input = useRef<HTMLInputElement>(null);
  const [refused, setRefused] = useState(false);
  useEffect(() => input.current?.focus(), []);
  const go = (): void => {
    const time = readDate(input.current?.value ?? "", zone);
    if (time === undefined) return setRefused(true);
    onGo(time);
    onClose();
  };
  const extent = describeSpan({ start: series.firstTime, end: series.lastTime }, series, zone);
  return (
    <Dialog title="Go to date" onClose={onClose}>
      <Form onSubmit={go}>
        <Field label={`Date and time (${zone})`} hint={`The series runs from ${extent}.`}>
          <input ref={input} placeholder="YYYY-MM-DD HH:MM" />
        </Field>
        {refused && (
          <Notice tone="danger">
            Write a date with the year first, such as 2024-03-10 or 2024-03-10 14:00.
          </Notice>
        )}
        <Row>
          <Button type="submit" tone="primary">
            Go
          </Button>
        </Row>
      </Form>
    </Dialog>
  );
}
