import { useState } from "preact/hooks";
import { Box, plainField } from "../forms/Box";
import type { Link } from "../link";
import { Button } from "../ui/Button";
import { download as save } from "../ui/download";
import { OpenButton } from "../ui/OpenButton";
import type { PanelProps } from ".";
import { Line } from "./Line";
import { useActions, useAnswer } from "./requests";
import { Status, Waiting } from "./Status";

async function downloadChase(link: Link): Promise<{ name: string }> {
  const first = await link.request("download_chase");
  let file = new Blob([first.content ?? ""]);
  for (let piece = first; piece.more; ) {
    piece = await link.request("download_more", { ticket: first.ticket, start: file.size });
    file = new Blob([file, piece.content ?? ""]);
  }
  save(first.name, file);
  return first;
}

export function SavePanel({ link }: PanelProps) {
  const { answer, error } = useAnswer(() => link.request("get_audiences"), []);
  const [audience, setAudience] = useState("players");
  const { outcome, run } = useActions();
  if (!answer) return <Waiting error={error} />;

  const download = (label: string, send: () => Promise<{ name: string }>) => (
    <Button onClick={() => run(label, async () => `Downloaded as ${(await send()).name}.`)}>{label}</Button>
  );
  const open = (file: File) =>
    run("open", async () => {
      await link.request("open_file", { name: file.name }, [await file.arrayBuffer()]);
      return `${file.name} is open below.`;
    });

  return (
    <div class="cw-panel cw-stack">
      <div class="cw-sections">
        <div class="cw-section">
          <p class="cw-heading">The chase</p>
          <Line>
            {download("Download", () => downloadChase(link))}
            <OpenButton onFile={open} />
          </Line>
          <p class="cw-help">
            One file with everything, secrets included. A chase that you open appears below this one.
          </p>
        </div>
        <div class="cw-section">
          <p class="cw-heading">The story</p>
          <Line>
            <Box
              field={plainField("Told for", { choices: answer.choices })}
              value={audience}
              onChange={(next) => setAudience(String(next))}
            />
            {download("Download Markdown", () => link.request("download_story", { audience, format: "md" }))}
            {download("Download web page", () => link.request("download_story", { audience, format: "html" }))}
          </Line>
        </div>
      </div>
      <Status {...outcome} />
    </div>
  );
}
