import { ChartCandlestick } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { Field } from "#components/ui/field.tsx";
import { Card } from "#components/ui/layout.tsx";
import { LONGEST_PASSWORD, SHORTEST_PASSWORD } from "#lib/schemas/accounts.ts";
import styles from "./accounts.module.css";

/** A page for those who are not signed in yet. */
export function Door(card: ComponentProps<typeof Card>): ReactNode {
  return (
    <main className={styles.door}>
      <h1>
        <ChartCandlestick aria-hidden /> Candlemark
      </h1>
      <Card {...card} />
    </main>
  );
}

export function PasswordField({
  label,
  isNew,
  value,
  onChange,
}: {
  label: string;
  isNew?: boolean;
  value: string;
  onChange: (value: string) => void;
}): ReactNode {
  return (
    <Field label={label} hint={isNew && `At least ${SHORTEST_PASSWORD} characters.`}>
      <input
        type="password"
        required
        autoComplete={isNew ? "new-password" : "current-password"}
        minLength={isNew ? SHORTEST_PASSWORD : undefined}
        maxLength={LONGEST_PASSWORD}
        value={value}
        onChange={({ target }) => onChange(target.value)}
      />
    </Field>
  );
}
