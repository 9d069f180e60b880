/** The browser's own copy of recovery files and of the shelf, in IndexedDB. */
import type { CopiedChase } from "../protocol";

export interface StoredChase {
  file: string;
  /** The data folder that it was copied from. */
  folder: string;
  status: string;
  when: number;
  size: number;
  /** Whether enough has arrived for it to open. */
  usable: boolean;
}

export type StoredEntry = { folder: string; key: string; text: string };

const MOST_CHASES = 12;

function done<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

let database: Promise<IDBDatabase> | undefined;

function open(): Promise<IDBDatabase> {
  const request = indexedDB.open("chasewidgets", 1);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("chases", { keyPath: "file" });
    request.result.createObjectStore("pieces");
    request.result.createObjectStore("shelf", { keyPath: ["folder", "key"] });
  };
  return done(request);
}

type Stores = Record<"chases" | "pieces" | "shelf", IDBObjectStore>;

/** Does all of the work or none, so that two tabs cannot leave half a copy. */
async function transact<T>(work: (stores: Stores) => Promise<T>): Promise<T> {
  database ??= open();
  const transaction = (await database).transaction(["chases", "pieces", "shelf"], "readwrite");
  const committed = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const store = (name: keyof Stores) => transaction.objectStore(name);
  const stores = { chases: store("chases"), pieces: store("pieces"), shelf: store("shelf") };
  return (await Promise.all([work(stores), committed]))[0];
}

/** Every key that is a pair, with this as its first half. */
const under = (first: string) => IDBKeyRange.bound([first], [first, []]);

async function newestFirst({ chases }: Stores): Promise<StoredChase[]> {
  return (await done<StoredChase[]>(chases.getAll())).sort((a, b) => b.when - a.when);
}

function remove({ chases, pieces }: Stores, file: string): void {
  chases.delete(file);
  pieces.delete(under(file));
}

/** Adds a piece if it is the next one, and gives the size of the copy. */
export const addPiece = (folder: string, chase: CopiedChase, piece: DataView<ArrayBuffer>) =>
  transact(async (stores) => {
    const { file, status, start } = chase;
    const before = await done<StoredChase | undefined>(stores.chases.get(file));
    if ((before?.size ?? 0) !== start || !piece.byteLength) return before?.size ?? 0;
    const size = start + piece.byteLength;
    const usable = before?.usable || size === chase.size;
    stores.pieces.put(piece.buffer.slice(piece.byteOffset, piece.byteOffset + piece.byteLength), [file, start]);
    stores.chases.put({ file, folder, status, when: Date.now(), size, usable } satisfies StoredChase);
    if (usable && !before?.usable) {
      for (const replaced of chase.continues) remove(stores, replaced);
      for (const old of (await newestFirst(stores)).slice(MOST_CHASES)) remove(stores, old.file);
    }
    return size;
  });

export const storedChases = () => transact(async (stores) => (await newestFirst(stores)).filter((each) => each.usable));

export const chaseFile = (file: string) =>
  transact(async ({ pieces }) => new Blob(await done<ArrayBuffer[]>(pieces.getAll(under(file)))));

export const forgetChase = (file: string) => transact(async (stores) => remove(stores, file));

/** Drops what is no longer on this folder's shelf, and gives the keys that have no copy yet. */
export const matchShelf = (folder: string, keys: string[]) =>
  transact(async ({ shelf }) => {
    const missing = new Set(keys);
    for (const [, key] of (await done(shelf.getAllKeys(under(folder)))) as [string, string][]) {
      if (!missing.delete(key)) shelf.delete([folder, key]);
    }
    return [...missing];
  });

export const addEntries = (folder: string, files: Record<string, string>) =>
  transact(async ({ shelf }) => {
    for (const [key, text] of Object.entries(files)) if (text) shelf.put({ folder, key, text } satisfies StoredEntry);
  });

export const storedEntries = () => transact(({ shelf }) => done<StoredEntry[]>(shelf.getAll()));

export const forgetEntries = (entries: StoredEntry[]) =>
  transact(async ({ shelf }) => {
    for (const { folder, key } of entries) shelf.delete([folder, key]);
  });

/** Several entries as one file, which the shelf opens. */
export const shelfFile = (entries: StoredEntry[]) => new Blob([`[${entries.map(({ text }) => text).join(",")}]`]);
