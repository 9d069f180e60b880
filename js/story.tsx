/** The code of an exported story. Its page holds the chase, Vega and the charts' specs, each in a script element. */
import { render } from "preact";
import "./notices.js";
import "./styles/base.css";
import "./styles/track.css";
import "./styles/board.css";
import "./styles/log.css";
import { provideVega } from "./charts/vega";
import { Replay } from "./replay/Replay";
import "./replay/page.css";

const part = (id: string) => document.getElementById(id) as HTMLElement;

provideVega(part("vega").textContent, part("charts").textContent);
render(<Replay story={JSON.parse(part("story").textContent)} />, part("replay"));
