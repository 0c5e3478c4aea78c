import { useId, type ComponentProps, type ReactNode } from "react";
import { ChoiceField, Field, Option } from "#components/ui/field.tsx";
import { Row } from "#components/ui/layout.tsx";
import type { Destination } from "#lib/engine/jobs/preview.ts";
import type { Report } from "#lib/ingest/report.ts";
import { dateOrders } from "#lib/ingest/settings.ts";
import type { ImportSettings } from "#lib/schemas/import.ts";
import { seriesKinds } from "#lib/schemas/series.ts";
import { kindTitles } from "./reading-summary.tsx";
import styles from "./series.module.css";

const unanswered = { name: "", title: "Choose…" } as const;

export function ReadingSettings({
  report,
  destinations,
  settings,
  onChange,
}: {
  report: Report;
  destinations: Destination[];
  settings: ImportSettings;
  onChange: (changes: ImportSettings) => void;
}): ReactNode {
  const zonesId = useId();
  const asked = report.refusal?.setting;
  const several = destinations.length > 1;
  const toggle = (name: "unadjusted" | "keepJumps" | "skipBadRows", label: string, applies: boolean) =>
    (applies || settings[name]) && (
      <Option
        label={label}
        checked={settings[name] ?? false}
        onChange={({ target }) => onChange({ [name]: target.checked })}
      />
    );
  return (
    <>
      <div className={styles.settings}>
        <ChoiceField
          label="The file holds"
          choices={seriesKinds.map((name) => ({ name, title: kindTitles[name] }))}
          value={report.kind}
          onChange={(kind) => onChange({ kind, columns: undefined })}
        />
        <TextSetting
          label="Symbol"
          placeholder={several ? "All of them" : destinations[0]?.symbol}
          value={settings.symbol}
          onCommit={(symbol) => onChange({ symbol })}
        />
        <TextSetting
          label="Time zone"
          placeholder="UTC"
          list={zonesId}
          value={settings.timezone}
          onCommit={(timezone) => onChange({ timezone })}
        />
        {report.kind === "candles" && (
          <>
            <ChoiceField
              label="Times mark"
              choices={[
                { name: "open", title: "The open" },
                { name: "close", title: "The close" },
              ]}
              value={settings.stamps ?? report.stamps ?? "open"}
              onChange={(stamps) => onChange({ stamps })}
            />
            <TextSetting
              label="Interval"
              placeholder={report.series[0]?.interval ?? "Such as 1h"}
              value={settings.interval}
              onCommit={(interval) => onChange({ interval })}
            />
          </>
        )}
        {(asked === "date" || settings.date) && (
          <TextSetting
            label="Day"
            placeholder="2012-06-21"
            value={settings.date}
            onCommit={(date) => onChange({ date })}
          />
        )}
        {report.kind !== "headlines" && (
          <ChoiceField
            label="Decimal mark"
            choices={[
              ...(asked === "decimal" ? [unanswered] : []),
              { name: "point", title: "Point: 1,234.5" },
              { name: "comma", title: "Comma: 1.234,5" },
            ]}
            value={settings.decimal ?? (asked === "decimal" ? "" : (report.table?.decimal ?? "point"))}
            onChange={(decimal) => onChange({ decimal: decimal || undefined })}
          />
        )}
        {(report.dateOrder || asked === "dateOrder") && (
          <ChoiceField
            label="Date order"
            choices={[...(report.dateOrder ? [] : [unanswered]), ...dateOrders.map((name) => ({ name }))]}
            value={settings.dateOrder ?? report.dateOrder ?? ""}
            onChange={(dateOrder) => onChange({ dateOrder: dateOrder || undefined })}
          />
        )}
      </div>
      <datalist id={zonesId}>
        {Intl.supportedValuesOf("timeZone").map((zone) => (
          <option key={zone}>{zone}</option>
        ))}
      </datalist>
      <Row>
        {toggle("skipBadRows", "Skip the bad rows, and import the rest", asked === "skipBadRows")}
        {toggle("unadjusted", "Ignore the adjusted close", report.table?.columns.adjusted !== undefined)}
        {toggle(
          "keepJumps",
          "Count the flagged jumps as real moves",
          report.kind === "candles" && report.series.some(({ jumps }) => jumps.length > 0),
        )}
        {(settings.into === "new" || destinations.some(({ target }) => target)) && (
          <Option
            label="Import as a separate series"
            checked={settings.into === "new"}
            onChange={({ target }) => onChange({ into: target.checked ? "new" : undefined })}
          />
        )}
      </Row>
    </>
  );
}

/** Reading a large file again takes a while, so text counts once it is entered, left or picked from the list. */
function TextSetting({
  label,
  value,
  onCommit,
  ...input
}: ComponentProps<"input"> & {
  label: string;
  value?: string;
  onCommit: (text: string | undefined) => void;
}): ReactNode {
  const commit = ({ value: typed, list }: HTMLInputElement, onlyIfListed = false): void => {
    const text = typed.trim() || undefined;
    if (onlyIfListed && ![...(list?.options ?? [])].some((option) => option.value === text)) return;
    if (text !== value) onCommit(text);
  };
  return (
    <Field label={label}>
      <input
        defaultValue={value}
        onChange={({ target }) => commit(target, true)}
        onBlur={({ target }) => commit(target)}
        onKeyDown={({ key, currentTarget }) => key === "Enter" && commit(currentTarget)}
        {...input}
      />
    </Field>
  );
}
