import type { ComponentProps, RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { catchStrayKeys, sendDigitToBox } from "./keys";

type Props = Omit<ComponentProps<"div">, "ref" | "role"> & { root?: RefObject<HTMLDivElement | null> };

/**
 * The outside of every view, which keeps keys from Jupyter's shortcuts: to those, a digit means "make this cell a
 * heading". A click on anything that takes no focus, such as a title, gives the focus to the shell and not to the cell.
 */
export function Shell({ root: given, ...rest }: Props) {
  const own = useRef<HTMLDivElement>(null);
  const root = given ?? own;
  useLayoutEffect(() => (root.current ? catchStrayKeys(root.current) : undefined), [root]);
  // biome-ignore lint/a11y/noStaticElementInteractions: it only hears the keys of what is inside it
  return <div ref={root} tabIndex={-1} data-lm-suppress-shortcuts="true" onKeyDown={sendDigitToBox} {...rest} />;
}
