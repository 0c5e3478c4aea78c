import { useState, type ReactNode } from "react";
import { useAction } from "#components/data/use-api.ts";
import { outbox } from "#components/labelling/outbox.ts";
import { Button } from "#components/ui/button.tsx";
import { Field } from "#components/ui/field.tsx";
import { Form } from "#components/ui/form.tsx";
import { ErrorNotice, Notice } from "#components/ui/notice.tsx";
import { signIn } from "#lib/api/endpoints/accounts.ts";
import { Door, PasswordField } from "./door.tsx";

export function SignInPage(): ReactNode {
  const [email, setEmail] = useState("");
  const [password, setPassword] = useState("");
  const enter = useAction(signIn);
  return (
    <Door title="Sign in">
      {outbox.holdsAny() && (
        <Notice>Unsent answers are kept in this browser. They are saved when their author signs in.</Notice>
      )}
      <Form onSubmit={() => enter.mutate({ body: { email, password } })}>
        <Field label="Email address">
          <input
            type="email"
            required
            autoComplete="username"
            value={email}
            onChange={({ target }) => setEmail(target.value)}
          />
        </Field>
        <PasswordField label="Password" value={password} onChange={setPassword} />
        <ErrorNotice error={enter.error} />
        <Button type="submit" tone="primary" disabled={enter.isPending}>
          Sign in
        </Button>
        <small>For an account or a forgotten password, ask an administrator for a link.</small>
      </Form>
    </Door>
  );
}
