import { useRef, useState } from "preact/hooks";
import { Button } from "../ui/Button";

type Props = { value: string; label: string; id?: string; onChange(value: string): void };

const SIDE = 96;
const MOST_BYTES = 20_000_000;

export function ColorInput({ value, label, id, onChange }: Props) {
  return (
    <span class="cw-looks">
      <input
        type="color"
        id={id}
        aria-label={label}
        value={value || "#888888"}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
      {value ? <Button onClick={() => onChange("")}>Automatic</Button> : <span class="cw-help">automatic</span>}
    </span>
  );
}

/** The middle of a picture as a small square. Drawing it afresh also drops whatever else the file held. */
async function scaledDown(file: File): Promise<string> {
  if (file.size > MOST_BYTES) throw new Error(`${file.name} is over ${MOST_BYTES / 1e6} MB.`);
  const picture = await createImageBitmap(file).catch(() => {
    throw new Error(`${file.name} is not a picture that this browser can read.`);
  });
  const canvas = Object.assign(document.createElement("canvas"), { width: SIDE, height: SIDE });
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  const side = Math.min(picture.width, picture.height);
  // A face is nearer the top of a tall picture than its middle.
  const [left, top] = [(picture.width - side) / 2, (picture.height - side) / 4];
  Object.assign(pen, { fillStyle: "white", imageSmoothingQuality: "high" }).fillRect(0, 0, SIDE, SIDE);
  pen.drawImage(picture, left, top, side, side, 0, 0, SIDE, SIDE);
  return canvas.toDataURL("image/jpeg", 0.8);
}

export function PortraitInput({ value, label, id, onChange }: Props) {
  const input = useRef<HTMLInputElement>(null);
  const [problem, setProblem] = useState("");
  const picked = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    const file = currentTarget.files?.[0];
    setProblem("");
    if (file) scaledDown(file).then(onChange, (error: Error) => setProblem(error.message));
    currentTarget.value = "";
  };
  return (
    <span class="cw-looks">
      {value.startsWith("data:image/") && <img src={value} alt="" />}
      <Button onClick={() => input.current?.click()}>Choose a picture</Button>
      {value && <Button onClick={() => onChange("")}>No picture</Button>}
      <input type="file" id={id} aria-label={label} accept="image/*" hidden ref={input} onChange={picked} />
      {problem && (
        <span class="cw-error" role="alert">
          {problem}
        </span>
      )}
    </span>
  );
}
