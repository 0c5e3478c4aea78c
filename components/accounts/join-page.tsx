"use client";

import { useState, useSyncExternalStore, type ReactNode } from "react";
import { useAction } from "#components/data/use-api.ts";
import { Button } from "#components/ui/button.tsx";
import { Field } from "#components/ui/field.tsx";
import { Form } from "#components/ui/form.tsx";
import { ErrorNotice } from "#components/ui/notice.tsx";
import { choosePassword } from "#lib/api/endpoints/accounts.ts";
import { Door, PasswordField } from "./door.tsx";

function onHashChange(listener: () => void): () => void {
  addEventListener("hashchange", listener);
  return () => removeEventListener("hashchange", listener);
}

/** Where an invitation or a reset link leads. */
export function JoinPage(): ReactNode {
  const fragment = useSyncExternalStore(
    onHashChange,
    () => location.hash.slice(1),
    () => "",
  );
  const { token = "", email = "" } = Object.fromEntries(new URLSearchParams(fragment));
  const [newPassword, setNewPassword] = useState("");
  const choose = useAction(choosePassword, () => location.replace("/"));
  return (
    <Door title="Choose a password">
      <Form onSubmit={() => choose.mutate({ body: { token, newPassword } })}>
        <Field label="Email address">
          <input readOnly autoComplete="username" value={email} />
        </Field>
        <PasswordField label="New password" isNew value={newPassword} onChange={setNewPassword} />
        <ErrorNotice error={choose.error} />
        <Button type="submit" tone="primary" disabled={!token || choose.isPending}>
          Save it and sign in
        </Button>
      </Form>
    </Door>
  );
}
