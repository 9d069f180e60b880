/** A stand-in for the kernel, in unit tests. */
import { act } from "@testing-library/preact";
import type { Link } from "../link";
import type { Messages } from "../protocol";

export function fakeLink(traits: Record<string, unknown> = {}) {
  const python = new EventTarget();
  const sent: Record<string, unknown>[] = [];
  const requests: { resolve(reply: object): void; reject(error: Error): void }[] = [];
  const link: Link = {
    signal: new AbortController().signal,
    get: <T>(trait: string) => traits[trait] as T,
    send: (type, content) => void sent.push({ type, ...content }),
    request(type, content) {
      sent.push({ type, ...content });
      return new Promise((resolve, reject) => requests.push({ resolve: resolve as (reply: object) => void, reject }));
    },
    on(type, handler) {
      const listener = (event: Event) => handler((event as CustomEvent).detail);
      python.addEventListener(type, listener);
      return () => python.removeEventListener(type, listener);
    },
  };
  const receive = <K extends keyof Messages>(type: K, detail: Messages[K]) =>
    void act(() => void python.dispatchEvent(new CustomEvent(type, { detail })));
  return { link, sent, receive, requests };
}
