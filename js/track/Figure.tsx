import { figures } from "../art/figures";
import { props } from "../art/props";
import type { Token } from "../protocol";
import { Art } from "../ui/Art";

/** The prop that goes with a pose. */
const POSE_PROPS: Record<string, string> = {
  fallen: "stars",
  crashed: "fire",
  hiding: "hideout",
  away: "escaped",
  caught: "caught",
};

/** A participant's picture, and what has happened to them. */
export function Figure({ token: { figure, pose, count, hit, meter } }: { token: Token }) {
  const prop = pose && POSE_PROPS[pose];
  return (
    <>
      <Art class={count ? "cw-body cw-several" : "cw-body"} svg={figures[figure]} />
      {prop && <Art key={prop} class="cw-pose-prop" svg={props[prop]} />}
      {hit !== undefined && <Art key={`${hit} ${meter?.value}`} class="cw-hit" svg={props.crash} />}
    </>
  );
}
