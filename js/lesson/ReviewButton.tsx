import type { Link } from "../link";
import { Button } from "../ui/Button";

export const ReviewButton = ({ link }: { link: Link }) => (
  <Button
    class="cw-tab"
    title="Step through this chase, with its turning points and each choice explained"
    onClick={() => link.send("open_review")}
  >
    Review
  </Button>
);
