import type { Token } from "../protocol";

/** Every token, each followed by those who travel with it. */
export const people = (tokens: Token[]): Token[] => tokens.flatMap((token) => [token, ...(token.companions ?? [])]);
