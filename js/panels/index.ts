/** The panels that open from the board's tabs, by the tab's name. */
import type { ComponentType } from "preact";
import type { Link } from "../link";
import type { Head } from "../protocol";
import { GameMasterPanel } from "./GameMasterPanel";
import { RepairsPanel } from "./RepairsPanel";
import { RoutePanel } from "./RoutePanel";
import { SavePanel } from "./SavePanel";
import { SetupPanel } from "./SetupPanel";
import { TunePanel } from "./TunePanel";

export type PanelProps = { link: Link; head: Head; open: boolean; close(): void; openCard(name: string): void };

export const panels: Record<string, ComponentType<PanelProps>> = {
  Setup: SetupPanel,
  Route: RoutePanel,
  "Game master": GameMasterPanel,
  Tune: TunePanel,
  Repairs: RepairsPanel,
  Save: SavePanel,
};
