import { useRef, type ReactNode } from "react";
import { Button } from "./button.tsx";

export function FileButton({
  disabled,
  onChoose,
  children,
}: {
  disabled?: boolean;
  onChoose: (file: File) => void;
  children: ReactNode;
}): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button disabled={disabled} onClick={() => input.current?.click()}>
        {children}
      </Button>
      <input
        ref={input}
        type="file"
        hidden
        onChange={({ target }) => {
          if (target.files?.[0]) onChoose(target.files[0]);
          target.value = "";
        }}
      />
    </>
  );
}
