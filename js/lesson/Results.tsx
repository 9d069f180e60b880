/** The score, what was missed, and the way to practice it. */
import { useContext } from "preact/hooks";
import type { Link } from "../link";
import type { LessonCard } from "../protocol";
import { Button } from "../ui/Button";
import { Lookups } from "../ui/lookups";

export function Results({ link, card: { score, answered, of, missed, closing } }: { link: Link; card: LessonCard }) {
  const { rule } = useContext(Lookups);
  const skipped = of ? of - answered : 0;
  return (
    <>
      <p class="cw-score">
        {`${score} of ${answered} right on the first try${skipped ? `, and ${skipped} skipped` : ""}.`}
      </p>
      {closing && <p class="cw-scene">{closing}</p>}
      <div class="cw-buttons">
        {missed.length > 0 && (
          <Button class="cw-button cw-primary" onClick={() => link.send("practice_missed")}>
            Practice what I missed
          </Button>
        )}
        <Button onClick={() => link.send("get_results")}>Download my results</Button>
      </div>
      {missed.map((each) => (
        <details key={each.number} class="cw-verdict cw-wrong" open={missed.length <= 3}>
          <summary>{`${each.number}. ${rule(each.rule)?.title}`}</summary>
          <p>{each.question}</p>
          <p>
            <b>Answer: {each.right}.</b> {each.why}
          </p>
        </details>
      ))}
    </>
  );
}
