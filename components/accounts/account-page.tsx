"use client";

import { useState, type ReactNode } from "react";
import { useAction, useApi } from "#components/data/use-api.ts";
import { SaveRow } from "#components/projects/save-row.tsx";
import { Button } from "#components/ui/button.tsx";
import { Fields } from "#components/ui/field.tsx";
import { Form } from "#components/ui/form.tsx";
import { formatTime } from "#components/ui/format.ts";
import { Card, Page, Row } from "#components/ui/layout.tsx";
import { ErrorNotice } from "#components/ui/notice.tsx";
import * as api from "#lib/api/endpoints/accounts.ts";
import { MINUTE } from "#lib/market/time.ts";
import { PasswordField } from "./door.tsx";
import { useMe } from "./me.ts";
import { SecretDialog } from "./secret-dialog.tsx";

export function AccountPage(): ReactNode {
  const { name, email, role } = useMe();
  const leave = useAction(api.signOut, () => location.replace("/"));
  return (
    <Page
      title={name}
      intro={email && `${email}, ${role}`}
      actions={<Button onClick={() => leave.mutate({})}>Sign out</Button>}
    >
      <ErrorNotice error={leave.error} />
      <PasswordCard />
      <TokensCard />
    </Page>
  );
}

function PasswordCard(): ReactNode {
  const blank = { password: "", newPassword: "" };
  const [body, setBody] = useState(blank);
  const save = useAction(api.changePassword, () => setBody(blank));
  return (
    <Card title="Password" intro="Changing it signs your other browsers out.">
      <Form onSubmit={() => save.mutate({ body })}>
        <Fields>
          <PasswordField
            label="Current password"
            value={body.password}
            onChange={(password) => setBody({ ...body, password })}
          />
          <PasswordField
            label="New password"
            isNew
            value={body.newPassword}
            onChange={(newPassword) => setBody({ ...body, newPassword })}
          />
        </Fields>
        <SaveRow title="Change password" save={save} />
      </Form>
    </Card>
  );
}

function TokensCard(): ReactNode {
  const { data: { tokens = [] } = {}, error } = useApi(api.listTokens, {});
  const [name, setName] = useState("");
  const create = useAction(api.createToken, () => setName(""));
  const revoke = useAction(api.revokeToken);
  return (
    <Card title="Tokens" intro="A script that sends one acts as you, until you revoke it.">
      {tokens.length > 0 && (
        <table>
          <tbody>
            {tokens.map((token) => (
              <tr key={token.id}>
                <th scope="row">{token.name}</th>
                <td>Made {formatTime(token.createdAt, MINUTE)} UTC</td>
                <td className="number">
                  <Button tone="quiet" onClick={() => revoke.mutate({ id: token.id })}>
                    Revoke
                  </Button>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <Form onSubmit={() => create.mutate({ body: { name } })}>
        <Row>
          <input
            required
            aria-label="What the token is for"
            placeholder="What it is for"
            value={name}
            onChange={({ target }) => setName(target.value)}
          />
          <Button type="submit">Make a token</Button>
        </Row>
      </Form>
      <ErrorNotice error={error ?? create.error ?? revoke.error} />
      {create.data && (
        <SecretDialog title="Your new token" secret={create.data.secret} onClose={create.reset}>
          Copy it now: it is shown once. Send it as <code>Authorization: Bearer …</code>
        </SecretDialog>
      )}
    </Card>
  );
}
