import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { embed } from "./vega";

/** A Vega-Lite spec that holds its own data. It is drawn again when `spec` is a different object. */
export function Chart({ spec, label = "Chart" }: { spec: object; label?: string }) {
  const holder = useRef<HTMLDivElement>(null);
  const [error, setError] = useState("");
  useLayoutEffect(() => {
    const drawing = new AbortController();
    setError("");
    if (holder.current) embed(holder.current, spec, label, drawing.signal).catch((fault) => setError(String(fault)));
    return () => drawing.abort();
  }, [spec, label]);
  return (
    <>
      <div class="cw-still" ref={holder} />
      {error && <p class="cw-error">{error}</p>}
    </>
  );
}
