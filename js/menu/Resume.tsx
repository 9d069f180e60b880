import { useState } from "preact/hooks";
import type { Link } from "../link";
import { useActions } from "../panels/requests";
import { Status } from "../panels/Status";
import type { RecentChase } from "../protocol";
import { Button } from "../ui/Button";
import { OpenButton } from "../ui/OpenButton";

export function RecentLink({ link, chase: { file, when, status } }: { link: Link; chase: RecentChase }) {
  return (
    <>
      <span>{when}</span>
      <Button class="cw-link" onClick={() => link.send("resume", { file })}>
        {status}
      </Button>
    </>
  );
}

/** The chases that were played last, and a way to open a saved one. */
export function Resume({ link, recent }: { link: Link; recent: RecentChase[] }) {
  const { outcome, run } = useActions();
  const [asking, setAsking] = useState(false);
  const clear = () =>
    run("clear", async () => {
      setAsking(false);
      const { chases } = await link.request("clear_finished");
      return chases
        ? `Cleared ${chases} finished ${chases > 1 ? "chases" : "chase"}.`
        : "No chase ended over a day ago.";
    });
  return (
    <div class="cw-page cw-stack">
      <div class="cw-buttons">
        <OpenButton onFile={async (file) => link.send("open_file", { name: file.name }, [await file.arrayBuffer()])} />
        <Button onClick={() => setAsking(true)}>Clear old finished chases</Button>
      </div>
      {asking && (
        <div class="cw-notice cw-buttons" role="alert">
          This deletes, for good, the recovery files of chases that ended over a day ago.
          <Button onClick={clear}>Delete them</Button>
          <Button onClick={() => setAsking(false)}>Keep them</Button>
        </div>
      )}
      <Status {...outcome} />
      {!recent.length && <p class="cw-nothing">Every chase that you play is kept here, in case the kernel stops.</p>}
      <ul>
        {recent.map((chase) => (
          <li key={chase.file} class="cw-recent">
            <RecentLink link={link} chase={chase} />
          </li>
        ))}
      </ul>
    </div>
  );
}
