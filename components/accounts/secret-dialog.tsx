import type { ReactNode } from "react";
import { Button } from "#components/ui/button.tsx";
import { Dialog } from "#components/ui/dialog.tsx";
import { Row } from "#components/ui/layout.tsx";
import styles from "./accounts.module.css";

/** Shows a link or a token, which the server cannot show again. */
export function SecretDialog({
  title,
  secret,
  onClose,
  children,
}: {
  title: string;
  secret: string;
  onClose: () => void;
  children: ReactNode;
}): ReactNode {
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{children}</p>
      <Row>
        <input
          readOnly
          aria-label={title}
          className={styles.secret}
          value={secret}
          onFocus={({ target }) => target.select()}
        />
        {isSecureContext && <Button onClick={() => void navigator.clipboard.writeText(secret)}>Copy</Button>}
      </Row>
    </Dialog>
  );
}
