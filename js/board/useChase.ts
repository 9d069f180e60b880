/** The one place where a board hears about its chase. */
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Link } from "../link";
import { useListener, useMessage } from "../ui/messages";
import { lacksPages, NO_CHASE, shownPages, withFrame, withOdds } from "./chase";

/** Rounds on show, until someone asks for more. A click then costs the same however long the chase is. */
const WINDOW = 20;

export function useChase(link: Link) {
  const intro = useMessage(link, "intro");
  const [chase, setChase] = useState(NO_CHASE);
  const [depth, setDepth] = useState(WINDOW);
  useListener(link, "frame", (frame) => setChase((before) => withFrame(before, frame, depth)));
  useListener(link, "odds", (odds) => setChase((before) => withOdds(before, odds)));
  useListener(link, "error", ({ text }) => setChase((before) => ({ ...before, error: text })));
  useLayoutEffect(() => link.send("hello"), [link]);
  useLayoutEffect(() => {
    if (lacksPages(chase.pages, depth)) link.send("more", { depth });
  }, [link, chase.pages, depth]);

  const pages = useMemo(() => shownPages(chase.pages, depth), [chase.pages, depth]);
  const fetchEarlier = useMemo(() => () => setDepth((before) => before * 4), []);
  return { ...chase, intro, pages, depth, fetchEarlier };
}
