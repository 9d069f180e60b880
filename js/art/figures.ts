import { beast, camel, coach, dog, flier, rider, wagon } from "./animals";
import { archer, dwarf, guard, mage, rogue, runner, swimmer } from "./people";
import * as vehicles from "./vehicles";

/** Participants: 64 by 48, facing right, standing on y=46 and painted in `currentColor`. */
export const figures: Record<string, string> = {
  ...{ runner, rogue, guard, mage, dwarf, archer, beast, dog, swimmer, flier, rider, camel, wagon, coach },
  ...vehicles,
};
