import { useEffect, useState } from "preact/hooks";
import type { Values } from "../forms/values";
import type { Link } from "../link";
import { FairBar, type Level } from "./FairBar";
import { useFairness } from "./useFairness";

type Props = { link: Link; typed: { values: Values; scenario: string | null }; onScene: (scene: Values) => void };

/** In the Setup tab the scene is as typed, until the control is moved and fills it in. */
export function SetupFairness({ link, typed, onScene }: Props) {
  const [wish, setWish] = useState<Level | null>(null);
  const [tried, setTried] = useState<{ wish: Level; scene: string }>();
  const { odds, stale, error } = useFairness(link, [typed, wish], (ticket) =>
    link.request("weigh_setup", { ...typed, ticket, level: wish }),
  );
  useEffect(() => {
    if (wish === null || stale || !odds) return;
    onScene(odds.scene);
    setTried({ wish, scene: JSON.stringify(odds.scene) });
    setWish(null);
  }, [odds]);
  const missed = tried?.scene === JSON.stringify(odds?.scene) && tried?.wish !== odds?.level;
  return (
    <FairBar
      odds={odds}
      stale={stale}
      level={wish ?? odds?.level ?? 2}
      onLevel={setWish}
      problem={error}
      outOfReach={missed ? "That was out of reach by changing only the scene. This is the nearest." : undefined}
    />
  );
}
