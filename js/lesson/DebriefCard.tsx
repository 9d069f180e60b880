/** The escape chart with its turning points, and the shares of luck and of choices. */
import { useMemo, useRef, useState } from "preact/hooks";
import { Chart } from "../charts/Chart";
import type { Link } from "../link";
import type { Debriefed } from "../protocol";
import { Button } from "../ui/Button";
import { signed } from "../ui/format";
import { useResize } from "../ui/hooks";
import { useMessage } from "../ui/messages";

const CHART_HEIGHT = 190;
const points = (chance: number) => Math.round(100 * chance);

function SwingChart({ chart }: { chart: Debriefed["chart"] }) {
  const holder = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  useResize(holder, (room) => setWidth(Math.floor(room.width)));
  const autosize = { type: "fit", contains: "padding" };
  const spec = useMemo(() => ({ ...chart, width, height: CHART_HEIGHT, autosize }), [chart, width]);
  return <div ref={holder}>{width > 0 && <Chart spec={spec} label="Chance of escape, over the rounds" />}</div>;
}

export function DebriefCard({ link }: { link: Link }) {
  const heard = useMessage(link, "debriefed");
  if (!heard) return <p class="cw-waiting">Working out the odds of each round…</p>;
  const { summary, totals, turning_points: turns } = heard.debrief;
  return (
    <div class="cw-debrief">
      <p class="cw-scene">{summary}</p>
      <SwingChart chart={heard.chart} />
      <p class="cw-totals" title="Choices count for what they gained over the computer's own play. The rest is luck.">
        {Object.entries(totals).map(([cause, size]) => (
          <span>
            {cause} <b>{signed(points(size))}</b>
          </span>
        ))}
      </p>
      <ol class="cw-numbered" aria-label="Turning points">
        {turns.map(({ round, place, cause, before, after, story }) => (
          <li>
            <span>
              <Button
                class="cw-link"
                disabled={!heard.traced && cause === "Luck"}
                onClick={() => link.send("go_to_swing", { round, place })}
              >
                {round ? `Round ${round}` : "The start"}
              </Button>{" "}
              <b>{`${cause}, ${points(before)}% to ${points(after)}%.`}</b>{" "}
              {story || (!heard.traced && "Finding the roll…")}
            </span>
          </li>
        ))}
      </ol>
    </div>
  );
}
