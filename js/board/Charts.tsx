import { roundAxis } from "../charts/axes";
import { Key } from "../charts/Key";
import { LiveChart } from "../charts/LiveChart";
import type { Intro, Page, Row } from "../protocol";

type Props = { intro: Intro; pages: Page[]; pastOdds: Row[]; depth: number };

export function Charts({ intro: { charts, mode }, pages, pastOdds, depth }: Props) {
  const open = pages.at(-1);
  // The open round has rows only when the game master has ended the chase in it.
  const newest = open ? open.index + Math.sign(open.rows.length) : 0;
  const axis = roundAxis(newest, depth);
  const onAxis = (row: Row) => row.round >= axis.first && row.round < newest;
  const rows = pages.flatMap((page) => page.rows).filter(onAxis);
  const speed = charts.limited ? "speed and limit" : "speed";
  return (
    <div class="cw-charts" style={{ "--charts": mode === "play" ? 3 : 2 }}>
      <Key rows={rows} />
      <LiveChart name="lead" title={charts.lead} fields={["lead"]} rows={rows} {...axis} />
      <LiveChart name="speed" kind={speed} title={charts.speed} fields={["speed", "limit"]} rows={rows} {...axis} />
      {mode === "play" && (
        <LiveChart name="odds" title="Chance of escape" fields={[]} rows={pastOdds.filter(onAxis)} {...axis} late />
      )}
    </div>
  );
}
