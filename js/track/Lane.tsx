import { props } from "../art/props";
import type { Leads } from "../protocol";
import { Art } from "../ui/Art";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { Figure } from "./Figure";
import { type LaneLayout, type PlacedProp, spotStyle } from "./lanes";
import { along, pixelsPerUnit, type Road } from "./layout";
import { Plate } from "./Plate";
import { people } from "./people";
import { useDrag } from "./useDrag";

export interface Handlers {
  /** With this, each figure is a button. */
  onPick?: (name: string) => void;
  /** With this too, a figure can be dragged, or moved by the arrow keys, to a new lead. */
  onDrag?: (name: string, lead: number) => void;
}

type Props = Handlers & { layout: LaneLayout; road: Road; leads?: Leads; lit?: string };

function Prop({ mark: { kind, label }, x, label: spot }: PlacedProp) {
  return (
    <>
      <span class="cw-prop" title={label} style={{ transform: `translateX(${x}px)` }}>
        <Art svg={props[kind] ?? props.signpost} />
      </span>
      {spot && (
        <span class="cw-mark-label" style={spotStyle(spot)}>
          {label}
        </span>
      )}
    </>
  );
}

export function Lane({ layout, road, leads, lit, onPick, onDrag }: Props) {
  const { token, tether } = layout;
  const { endsDrag, handlers, dragging } = useDrag(token, pixelsPerUnit(road), leads, onDrag);
  const acting = people([token]).some(({ name }) => name === lit);
  const movable = "onKeyDown" in handlers;
  const x = dragging ? along(road, dragging.at) : layout.x;
  const pose = token.pose ? `cw-pose-${token.pose}` : "cw-running";
  return (
    <li
      class={classes("cw-lane", pose, token.hidden && "cw-hidden", acting && "cw-acting", dragging && "cw-dragged")}
      style={{ "--color": token.color }}
    >
      {tether && (
        <span
          key="tether"
          class="cw-tether"
          style={{ left: `${tether.from}px`, width: `${tether.to - tether.from}px` }}
        />
      )}
      {layout.props.map((prop) => (
        <Prop {...prop} />
      ))}
      <div key="token" class="cw-token" style={{ transform: `translateX(${x}px)` }}>
        {onPick || onDrag ? (
          <Button
            class={classes("cw-figure", movable && "cw-movable")}
            data-name={token.name}
            aria-label={`${token.name}'s figure`}
            title={movable ? "Drag, or press ← or →, to change the lead" : undefined}
            onClick={(event) => endsDrag(event) || onPick?.(token.name)}
            {...handlers}
          >
            <Figure token={token} />
          </Button>
        ) : (
          <span class="cw-figure">
            <Figure token={token} />
          </span>
        )}
        {dragging && (
          <span class={classes("cw-new-lead", x > road.width / 2 && "cw-leftward")}>Lead {dragging.lead}</span>
        )}
      </div>
      <Plate key="plate" layout={layout} lit={lit} onPick={onPick} />
    </li>
  );
}
