import { useRef } from "preact/hooks";
import { Button } from "./Button";

type Props = { onFile(file: File): void; label?: string; accept?: string };

/** Asks for a file, which unless it is told otherwise is a saved chase or a recovery file. */
export function OpenButton({ onFile, label = "Open a saved chase", accept = ".json,.chaselog" }: Props) {
  const input = useRef<HTMLInputElement>(null);
  const picked = () => {
    const file = input.current?.files?.[0];
    if (file) onFile(file);
    // Otherwise picking the same file again would be no change.
    if (input.current) input.current.value = "";
  };
  return (
    <>
      <Button onClick={() => input.current?.click()}>{label}</Button>
      <input type="file" accept={accept} hidden ref={input} onChange={picked} />
    </>
  );
}
