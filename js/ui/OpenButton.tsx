import { useRef } from "preact/hooks";
import { Button } from "./Button";

/** Asks for a saved chase or a recovery file. */
export function OpenButton({ onFile }: { onFile(file: File): void }) {
  const input = useRef<HTMLInputElement>(null);
  const picked = () => {
    const file = input.current?.files?.[0];
    if (file) onFile(file);
    // Otherwise picking the same file again would be no change.
    if (input.current) input.current.value = "";
  };
  return (
    <>
      <Button onClick={() => input.current?.click()}>Open a saved chase</Button>
      <input type="file" accept=".json,.chaselog" hidden ref={input} onChange={picked} />
    </>
  );
}
