/** The launcher's menu: rulesets, their scenarios and lessons, and chases to resume. */
import { useLayoutEffect, useState } from "preact/hooks";
import { figures } from "../art/figures";
import type { Link } from "../link";
import type { MenuRuleset, Messages } from "../protocol";
import { ground, Sky } from "../track/Sky";
import { Art } from "../ui/Art";
import { Button } from "../ui/Button";
import { useListener, useMessage } from "../ui/messages";
import { OpenButton } from "../ui/OpenButton";

function Scenes({ link, ruleset: { name: ruleset, scenarios, lessons } }: { link: Link; ruleset: MenuRuleset }) {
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
      <div class="cw-buttons">
        {lessons.map(({ name, title }) => (
          <Button key={name} onClick={() => link.send("lesson", { ruleset, lesson: name })}>
            Learn: {title}
          </Button>
        ))}
      </div>
    </>
  );
}

function Recent({ link, recent }: { link: Link; recent: Messages["menu"]["recent"] }) {
  return (
    <>
      <p class="cw-heading">Or resume a chase</p>
      <ul class="cw-recent">
        {recent.map(({ file, when, status }) => (
          <li key={file}>
            <span>{when}</span>
            <Button class="cw-link" onClick={() => link.send("resume", { file })}>
              {status}
            </Button>
          </li>
        ))}
      </ul>
    </>
  );
}

function Choices({ link, menu: { rulesets, recent } }: { link: Link; menu: Messages["menu"] }) {
  const [picked, setPicked] = useState<string>();
  const ruleset = rulesets.find((each) => each.name === picked) ?? rulesets[0];
  return (
    <>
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
      <div>
        {ruleset && <Scenes link={link} ruleset={ruleset} />}
        {recent.length > 0 && <Recent link={link} recent={recent} />}
        <p class="cw-heading">Or open a file</p>
        <OpenButton onFile={async (file) => link.send("open_file", { name: file.name }, [await file.arrayBuffer()])} />
      </div>
    </>
  );
}

export function Menu({ link }: { link: Link }) {
  const menu = useMessage(link, "menu");
  const [error, setError] = useState("");
  useListener(link, "error", ({ text }) => setError(text));
  useListener(link, "menu", () => setError(""));
  useLayoutEffect(() => link.send("hello"), [link]);
  return (
    <div class="cw-board">
      <div class="cw-header">
        <strong class="cw-title">Start a chase</strong>
      </div>
      <div class="cw-menu">{menu ? <Choices link={link} menu={menu} /> : "Waiting for the kernel…"}</div>
      <div role="alert">{error && <p class="cw-error">{error}</p>}</div>
    </div>
  );
}
