/** What a board shows until a kernel answers, which in a saved or exported notebook is never. */
import { useEffect, useState } from "preact/hooks";
import type { Link } from "../link";
import { roundHeading } from "../log/Log";
import type { Snapshot } from "../protocol";
import { Moment } from "./Moment";

/** A kernel that is there answers sooner than this, and the board is then drawn only once. */
const WAIT_MS = 700;

export function LastMoment({ link }: { link: Link }) {
  const [snapshot, setSnapshot] = useState<Snapshot>();
  useEffect(() => {
    const timer = setTimeout(() => setSnapshot(JSON.parse(link.get("_snapshot") || "null")), WAIT_MS);
    return () => clearTimeout(timer);
  }, [link]);
  if (!snapshot) return <div class="cw-board cw-waiting">Waiting for the kernel…</div>;

  const { head, pages } = snapshot.frame;
  const open = pages.at(-1);
  const played = open?.events.length || pages.length === 1 ? pages : pages.slice(0, -1);
  return (
    <Moment intro={snapshot.intro} head={head} pages={played}>
      <div class="cw-moment-bar">
        <strong>{head.title}</strong>
        <output>{roundHeading(head.ending ? head.round : (played.at(-1)?.index ?? 0))}</output>
        <small>The board as it last stood. Playing needs a kernel.</small>
      </div>
    </Moment>
  );
}
