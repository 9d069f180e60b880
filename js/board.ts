/** The board: it keeps the pages that Python has sent, and lays out the parts that draw them. */
import { QuestionCard } from "./card";
import { LiveChart } from "./charts";
import { Controls } from "./controls";
import { fill, h, set, whenChanged } from "./dom";
import { Habits } from "./habits";
import { Header } from "./header";
import { Log, type Lookups } from "./log";
import { PromptBox, recap } from "./prompt";
import type { Head, Intro, Link, Page, Row } from "./protocol";
import { screenButtons } from "./screen";
import { Tabs } from "./tabs";
import { Track } from "./track";

/** Rounds on show, until someone asks for more. A click then costs the same however long the chase is. */
const WINDOW = 20;
const CHART_STRIDE = 10;

export function board(el: HTMLElement, link: Link): void {
  fill(el, h(".cw-board.cw-waiting", "Waiting for the kernel…"));
  link.on("intro", (intro) => fill(el, build(intro, link)));
  link.send("hello");
}

function build(intro: Intro, link: Link): HTMLElement {
  const { mode } = intro;
  const pages = new Map<number, Page>();
  const rules = new Map(intro.rules.map((rule) => [rule.id, rule]));
  let head: Head | undefined;
  let [newest, depth] = [0, WINDOW];
  const pastOdds = new Map<number, Row>();

  const tabs = new Tabs(intro, link);
  const lookups: Lookups = {
    rule: (id) => rules.get(id),
    color: (name) => head?.track.tokens.find((token) => token.name === name)?.color,
    openRule: (id) => tabs.open("Rules", id),
  };
  const [header, track] = [new Header(intro.steps), new Track(link.signal)];
  const log = new Log(lookups, link.signal, () => {
    depth *= 4;
    drawRounds();
  });
  const charts = {
    lead: new LiveChart("lead", ["lead"], intro.charts.lead),
    speed: new LiveChart(
      "speed",
      ["speed", "limit"],
      intro.charts.speed,
      intro.charts.limited ? "speed and limit" : "speed",
    ),
    odds: new LiveChart("odds", [], "Chance of escape"),
  };
  const [controls, prompt, card] = [new Controls(link), new PromptBox(link, lookups), new QuestionCard(link, lookups)];
  const error = set(h(".cw-messages"), { role: "alert" });
  const notices = set(h(".cw-messages"), { role: "status" });
  const [standings, habits] = [h(""), new Habits(link, lookups)];
  const plots = h(".cw-charts", charts.lead.el, charts.speed.el, mode === "play" && charts.odds.el);
  const columns = {
    play: () => [h(".cw-desk", controls.el, header.steps, prompt.el, habits.el, error, notices, log.el), plots],
    lesson: () => [h(".cw-desk", card.bar, card.el, error), h(".cw-aside", log.el, plots)],
    watch: () => [h(".cw-desk", standings, log.el), plots],
  }[mode]();
  const root = h(`.cw-board.cw-${mode}`, header.el, track.el, h(".cw-lower", ...columns), tabs.el, log.voice);
  if (mode === "play") header.el.append(header.meter);
  if (mode !== "lesson") tabs.row.append(log.filter);
  if (mode === "watch") header.el.append(...screenButtons(root, link.signal));

  const drawNotices = whenChanged((texts: string[]) => fill(notices, ...texts.map((text) => h("p.cw-notice", text))));

  function drawRounds(): void {
    const shown: Page[] = [];
    for (let index = Math.max(newest - depth, 0); index <= newest; index += 1) {
      const page = pages.get(index);
      if (!page) {
        link.send("more", { depth });
        return;
      }
      shown.push(page);
    }
    log.show(shown, head?.story ?? "");
    const rows = shown.flatMap((page) => page.rows);
    plot(charts.lead, rows);
    plot(charts.speed, rows);
    plot(charts.odds, [...pastOdds.values()]);
  }

  /** The x axis moves in strides, so that most clicks only add a point. */
  function plot(chart: LiveChart, rows: Row[]): void {
    const last = Math.max(Math.ceil((newest - 1) / CHART_STRIDE), 1) * CHART_STRIDE;
    const first = Math.max(last - depth, 0);
    chart.show(
      rows.filter((row) => row.round >= first && row.round < newest),
      first,
      last,
    );
  }

  link.on("frame", (frame) => {
    const wasWaiting = head?.waiting;
    // A panel that closes by itself has started a chase, and the track may be out of view.
    if (head?.panel && !frame.head.panel) root.scrollIntoView({ block: "nearest" });
    if (frame.head.turn !== head?.turn) {
      for (const round of pastOdds.keys()) if (round >= frame.keep) pastOdds.delete(round);
    }
    head = frame.head;
    for (const index of pages.keys()) if (index >= frame.keep || index < newest - 2 * depth) pages.delete(index);
    for (const page of frame.pages) pages.set(page.index, page);
    newest = frame.pages.at(-1)?.index ?? 0;
    fill(error);
    header.update(head);
    track.update(head);
    root.classList.toggle("cw-thronged", head.track.tokens.length > 7);
    tabs.update(head);
    drawNotices(head.notices ?? []);
    if (mode === "play") {
      controls.update(head);
      habits.update(head.habits ?? []);
      const answering = prompt.el.contains(document.activeElement);
      prompt.update(head);
      // The focus follows the turn: to the dice box for a person, and back to Next round for the computer.
      const { waiting } = head;
      if (waiting && !wasWaiting && controls.nextRound === document.activeElement) prompt.focus(head.prompt);
      if (wasWaiting && !waiting && answering) controls.nextRound.focus({ preventScroll: true });
    }
    if (head.lesson) card.update(head.lesson);
    if (mode === "watch") fill(standings, head.ending && recap(head.ending));
    drawRounds();
    root.dataset.frame = String(Number(root.dataset.frame ?? 0) + 1);
  });
  // The charts measure their room, so they wait until the caller has put the board on the page.
  queueMicrotask(async () => {
    await Promise.all([charts.lead.open(link.signal), charts.speed.open(link.signal)]);
    // The odds come later than the first paint, so their chart need not hold it up.
    if (mode === "play") requestAnimationFrame(() => setTimeout(() => charts.odds.open(link.signal)));
  });
  link.on("odds", (odds) => {
    if (odds.turn !== head?.turn) return;
    header.showOdds(odds);
    for (const row of odds.past) pastOdds.set(row.round, row);
    plot(charts.odds, [...pastOdds.values()]);
  });
  link.on("advice", (advice) => prompt.showAdvice(advice));
  link.on("error", ({ text }) => {
    fill(error, h("p.cw-error", text));
    prompt.refuse();
  });
  // A number typed after Undo or Step is a die. Otherwise the Enter that follows it would press that button again.
  controls.el.onkeydown = ({ key, target }) => {
    if (/^\d$/.test(key) && target !== controls.nextRound) prompt.focus(head?.prompt);
  };
  return root;
}
