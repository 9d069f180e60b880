/** The launcher: a new chase, a ready-made one, learning, the roster, the shelf, and chases to resume. */
import { useLayoutEffect, useState } from "preact/hooks";
import { useDraft } from "../forms/drafts";
import { LearnPage } from "../lesson/LearnPage";
import type { Link } from "../link";
import { NewChase } from "../prepare/NewChase";
import { type Draft, emptyDraft } from "../prepare/plan";
import { RosterPage } from "../prepare/RosterPage";
import { ShelfPage } from "../prepare/ShelfPage";
import type { Messages } from "../protocol";
import { Button } from "../ui/Button";
import { useListener, useMessage } from "../ui/messages";
import { ReadyMade } from "./ReadyMade";
import { RecentLink, Resume } from "./Resume";

const PAGES = ["New chase", "Scenes", "Learn", "Roster", "Shelf", "Resume"] as const;
type PageName = (typeof PAGES)[number];
const FIRST_RULES = "foot";

type Props = { link: Link; menu: Messages["menu"]; page: PageName; turnTo: (page: PageName) => void };

function Page({ link, menu: { rulesets, recent }, page, turnTo }: Props) {
  // The browser's copy is for the next launcher. Two that are open at once each keep their own.
  const [stored, store] = useDraft<Draft>("plan", ["launcher"]);
  const [draft, setDraft] = useState<Draft>(() => ({ ...(stored ?? emptyDraft(FIRST_RULES)), shelved: undefined }));
  useLayoutEffect(() => store(() => draft), [draft]);
  const editPrepared = (prepared: Draft) => {
    setDraft(prepared);
    turnTo("New chase");
  };
  if (page === "Scenes") return <ReadyMade link={link} rulesets={rulesets} />;
  if (page === "Learn") return <LearnPage link={link} />;
  if (page === "Roster") return <RosterPage link={link} />;
  if (page === "Shelf") return <ShelfPage link={link} onEdit={editPrepared} />;
  if (page === "Resume") return <Resume link={link} recent={recent} />;
  return (
    <>
      {recent[0] && !recent[0].over && (
        <p class="cw-said cw-recent">
          <b>Resume</b>
          <RecentLink link={link} chase={recent[0]} />
        </p>
      )}
      <NewChase link={link} rulesets={rulesets} draft={draft} edit={setDraft} />
    </>
  );
}

export function Menu({ link }: { link: Link }) {
  const menu = useMessage(link, "menu");
  const [page, setPage] = useState<PageName>("New chase");
  const [error, setError] = useState("");
  useListener(link, "error", ({ text }) => setError(text));
  useListener(link, "menu", () => setError(""));
  // A page reads the shelf as it opens, so it opens afresh when a whole shelf has been put back.
  const [shelves, setShelves] = useState(0);
  useListener(link, "shelf_put_back", () => setShelves((count) => count + 1));
  useLayoutEffect(() => link.send("hello"), [link]);
  return (
    <div class="cw-board">
      <div class="cw-header cw-pages">
        <strong class="cw-title">Start a chase</strong>
        <nav aria-label="Launcher">
          {PAGES.map((name) => (
            <Button
              key={name}
              class="cw-tab"
              aria-current={name === page ? "page" : undefined}
              onClick={() => setPage(name)}
            >
              {name}
            </Button>
          ))}
        </nav>
      </div>
      <div role="alert">{error && <p class="cw-error">{error}</p>}</div>
      {menu ? (
        <Page key={shelves} link={link} menu={menu} page={page} turnTo={setPage} />
      ) : (
        <p class="cw-waiting">Waiting for the kernel…</p>
      )}
    </div>
  );
}
