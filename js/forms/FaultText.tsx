import { useLayoutEffect, useRef } from "preact/hooks";
import type { Fault } from "./values";

/** What is wrong, beside the place where it is wrong. That may be far from the button, so it scrolls into view. */
export function FaultText({ fault }: { fault?: Fault }) {
  const line = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    line.current?.scrollIntoView?.({ block: "nearest" });
  }, [fault?.text]);
  return fault?.text ? (
    <p class="cw-fault" role="alert" ref={line}>
      {fault.text}
    </p>
  ) : null;
}
