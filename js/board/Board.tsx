/** Lays out the parts of a board: for the game master, for the players to watch, or for a learner. */
import { useMemo, useRef, useState } from "preact/hooks";
import { ReviewButton } from "../lesson/ReviewButton";
import { Teaching } from "../lesson/Teaching";
import type { Link } from "../link";
import { Log } from "../log/Log";
import { LogColumn } from "../log/LogColumn";
import { Recap } from "../prompt/Recap";
import type { Intro, Token } from "../protocol";
import { LastMoment } from "../replay/LastMoment";
import { CardInPlay } from "../routes/CardInPlay";
import { cardOf, isSheet, type OpenTab, Panels, tabNames } from "../tabs/Panels";
import { Tabs } from "../tabs/Tabs";
import { people } from "../track/people";
import { Track } from "../track/Track";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { Lookups } from "../ui/lookups";
import { Charts } from "./Charts";
import { Desk } from "./Desk";
import { Header } from "./Header";
import { Messages } from "./Messages";
import { Meter } from "./Meter";
import { FullScreenButton, OwnWindowButton } from "./ScreenButtons";
import { Turn } from "./Turn";
import { useChase } from "./useChase";

/** A new value draws every line of the log again, so there is one only when a rule or a color changes. */
function useLookups(intro: Intro | undefined, tokens: Token[], openTab: (tab: OpenTab) => void): Lookups {
  const colors = new Map(people(tokens).map(({ name, color }) => [name, color]));
  return useMemo(
    () => ({
      rule: (id) => intro?.rules.find((rule) => rule.id === id),
      color: (name) => colors.get(name ?? ""),
      openRule: (rule) => openTab({ name: "Rules", rule }),
    }),
    [intro, JSON.stringify([...colors])],
  );
}

export function Board({ link }: { link: Link }) {
  const { intro, head, pages, odds, pastOdds, error, frames, depth, fetchEarlier } = useChase(link);
  const [tab, setTab] = useState<OpenTab>();
  const [storyOnly, setStoryOnly] = useState(false);
  const [charting, setCharting] = useState(false);
  const lookups = useLookups(intro, head?.track.tokens ?? [], setTab);
  const touching = useMemo(
    () => ({
      onPick: (name: string) => setTab(cardOf(name)),
      onDrag: (who: string, value: number) => link.send("change_setting", { who, name: "lead", value }),
    }),
    [link],
  );
  const root = useRef<HTMLDivElement>(null);
  if (!intro || !head) return <LastMoment link={link} />;

  const { mode } = intro;
  const teaching = mode !== "play" && mode !== "watch";
  const log = <Log pages={pages} story={head.story} storyOnly={storyOnly} onEarlier={fetchEarlier} />;
  const charts = <Charts intro={intro} pages={pages} pastOdds={pastOdds} depth={depth} />;
  const messages = <Messages error={error} notices={head.notices} />;
  const panels = <Panels link={link} intro={intro} head={head} open={tab} onOpen={setTab} />;
  const withMenus = mode === "play" && Boolean(head.chooses || head.route || head.card);
  const chartsOpen = withMenus && charting && !tab;
  const layout = classes(
    "cw-layout",
    tab && !teaching && (isSheet(tab) ? "cw-sheet" : "cw-beside"),
    withMenus && "cw-with-menus",
    chartsOpen && "cw-charting",
  );
  const toggleCharts = () => {
    setCharting(!chartsOpen);
    setTab(undefined);
  };
  return (
    <div key={mode} ref={root} class={`cw-board cw-${mode}`} data-frame={frames}>
      <div class={layout} style={{ "--lanes": head.track.tokens.length }}>
        <Lookups.Provider value={lookups}>
          <Header head={head}>
            {(mode === "play" || (head.coach && !head.coach.blind)) && (
              <Meter odds={odds} stale={odds?.turn !== head.turn} />
            )}
          </Header>
          <Track head={head} picked={tab?.who ?? head.asked?.actor} {...(mode === "play" && touching)} />
          {teaching ? (
            <Teaching link={link} head={head} log={log} charts={charts} messages={messages} />
          ) : (
            <div class="cw-lower">
              <div class="cw-desk">
                {mode === "play" && <Desk link={link} head={head} steps={intro.steps} />}
                {mode === "watch" && head.ending && <Recap ending={head.ending} />}
                {mode === "watch" && <CardInPlay head={head} />}
                {head.asked && <Turn asked={head.asked} />}
                {messages}
              </div>
              <LogColumn link={link} pages={pages} turn={head.turn} correctable={mode === "play"}>
                {log}
              </LogColumn>
              <div class="cw-chart-room">{charts}</div>
              {panels}
            </div>
          )}
          <Tabs names={tabNames(intro, head)} open={tab} onOpen={setTab}>
            {mode === "play" && (
              <>
                <Button class="cw-tab cw-chart-switch" aria-pressed={chartsOpen} onClick={toggleCharts}>
                  Charts
                </Button>
                <ReviewButton link={link} />
              </>
            )}
            {!teaching && (
              <>
                <label class="cw-filter">
                  <input type="checkbox" checked={storyOnly} onChange={() => setStoryOnly(!storyOnly)} />
                  Story only
                </label>
                <FullScreenButton board={root} />
              </>
            )}
            {mode === "watch" && <OwnWindowButton board={root} signal={link.signal} />}
          </Tabs>
          {teaching && panels}
        </Lookups.Provider>
      </div>
    </div>
  );
}
