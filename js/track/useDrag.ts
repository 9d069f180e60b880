/** Moving a figure by the pointer or the arrow keys, to change its lead. */
import { useRef, useState } from "preact/hooks";
import type { Leads, Token } from "../protocol";
import { clamp } from "./sizes";

/** A pointer that moves less than this, in pixels, is clicking. */
const SLACK = 5;
const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

/** Going forward adds to a runner's lead, and takes from the lead over a pursuer. */
const forward = ({ side }: Token) => (side === "quarry" ? 1 : -1);

export function useDrag(token: Token, scale: number, leads?: Leads, onDrag?: (name: string, lead: number) => void) {
  const [wanted, setWanted] = useState<number>();
  const press = useRef<{ x: number; dragged: boolean }>(undefined);
  const { lead } = token;
  /** Whether a click is only the end of a drag. */
  const endsDrag = (event: MouseEvent) => event.detail > 0 && Boolean(press.current?.dragged);
  if (!leads || !onDrag || lead === undefined) return { endsDrag: () => false, handlers: {} };

  const moved = (units: number) => {
    const steps = Math.round((lead + units * forward(token)) / leads.step);
    return clamp(leads.least, steps * leads.step, leads.most);
  };
  const pointed = (event: PointerEvent) => moved((event.clientX - (press.current?.x ?? 0)) / scale);
  const settle = (to: number) => to !== lead && onDrag(token.name, to);
  const held = (event: PointerEvent) => (event.currentTarget as Element).hasPointerCapture(event.pointerId);

  const handlers = {
    onPointerDown(event: PointerEvent) {
      if (event.button !== 0) return;
      press.current = { x: event.clientX, dragged: false };
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
    },
    onPointerMove(event: PointerEvent) {
      if (!press.current || !held(event)) return;
      press.current.dragged ||= Math.abs(event.clientX - press.current.x) > SLACK;
      if (press.current.dragged) setWanted(pointed(event));
    },
    onPointerUp(event: PointerEvent) {
      if (held(event) && press.current?.dragged) settle(pointed(event));
    },
    onLostPointerCapture: () => setWanted(undefined),
    onKeyDown(event: KeyboardEvent) {
      const direction = ARROWS[event.key];
      if (!direction || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      event.stopPropagation();
      settle(moved(direction * leads.step));
    },
  };
  const dragging = wanted === undefined ? undefined : { lead: wanted, at: token.at + (wanted - lead) * forward(token) };
  return { endsDrag, handlers, dragging };
}
