/** The rulesets, with their scenarios. */
import { useState } from "preact/hooks";
import { figures } from "../art/figures";
import type { Link } from "../link";
import type { MenuRuleset } from "../protocol";
import { ground, Sky } from "../track/Sky";
import { Art } from "../ui/Art";
import { Button } from "../ui/Button";

function Scenes({ link, ruleset: { name: ruleset, scenarios } }: { link: Link; ruleset: MenuRuleset }) {
  return (
    <>
      <p class="cw-heading">2. Pick a scene</p>
      <div class="cw-scenarios">
        {scenarios.map(({ name, title, story, scenery, figures: cast }) => (
          <Button key={name} class="cw-tile" onClick={() => link.send("start", { ruleset, scenario: name })}>
            <span class="cw-picture" style={ground(scenery)}>
              <Sky scenery={scenery} />
              {cast.map((figure) => (
                <Art class="cw-runner" svg={figures[figure]} />
              ))}
            </span>
            <b>{title}</b>
            <small>{story}</small>
          </Button>
        ))}
      </div>
    </>
  );
}

export function ReadyMade({ link, rulesets }: { link: Link; rulesets: MenuRuleset[] }) {
  const [picked, setPicked] = useState<string>();
  const ruleset = rulesets.find((each) => each.name === picked) ?? rulesets[0];
  return (
    <div class="cw-menu">
      <div>
        <p class="cw-heading">1. Pick the rules</p>
        <div class="cw-rulesets">
          {rulesets.map(({ name, title, blurb }) => (
            <Button key={name} class="cw-tile" aria-pressed={name === ruleset?.name} onClick={() => setPicked(name)}>
              <b>{title}</b>
              <small>{blurb}</small>
            </Button>
          ))}
        </div>
      </div>
      <div>{ruleset && <Scenes link={link} ruleset={ruleset} />}</div>
    </div>
  );
}
