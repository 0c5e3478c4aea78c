import { useEffect, useEffectEvent, type ReactNode } from "react";
import { Dialog } from "./dialog.tsx";

const arrows: Record<string, string> = { left: "←", right: "→", up: "↑", down: "↓" };

export interface Shortcut {
  /** As `KeyboardEvent.key` spells them, in lower case; `shift+` may go before a named key. */
  keys: string[];
  does: string;
  run: () => void;
  /** Only for what is harmless to do many times: a held key must never answer samples unseen. */
  repeats?: boolean;
}

/** Listens on the whole page, except while the analyst types or a dialog is open. */
export function useShortcuts(shortcuts: readonly Shortcut[] | (() => Shortcut[])): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const typing = (event.target as Element).matches("input:not([type=checkbox]), textarea, select");
    if (typing || event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]"))
      return;
    const pressed = `${event.shiftKey && event.key.length > 1 ? "shift+" : ""}${event.key.toLowerCase()}`;
    const current = typeof shortcuts === "function" ? shortcuts() : shortcuts;
    const shortcut = current.find(({ keys }) => keys.includes(pressed));
    if (!shortcut) return;
    event.preventDefault();
    if (!event.repeat || shortcut.repeats) shortcut.run();
  });
  useEffect(() => {
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, []);
}

export function ShortcutList({
  shortcuts,
  onClose,
}: {
  shortcuts: readonly Pick<Shortcut, "keys" | "does">[];
  onClose: () => void;
}): ReactNode {
  return (
    <Dialog title="Keys" onClose={onClose}>
      <table>
        <tbody>
          {shortcuts.map(({ keys: [key], does }) => (
            <tr key={key}>
              <th scope="row">
                <kbd>{key.replace(/arrow(\w+)/, (_, way: string) => arrows[way])}</kbd>
              </th>
              <td>{does}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Dialog>
  );
}
