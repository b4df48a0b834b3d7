// Cuts files of hands into parts that are small enough for one request each. Only the server reads the hands.

import { unzipSync } from "fflate";
import { t } from "../../messages";

const HANDS_PER_PART = 500;
const MAX_BYTES = 200 << 20;
/** The line that starts a hand from a site, in a PHHS file, or in Open Hand History. */
const HAND_START = /^\ufeff?(PokerStars .*#|Poker Hand #|\[[^\]\n]+\]\r?$|\{\s*"ohh")/gm;
const POKERNOW_START = /^"?-- starting hand #(\d+).*\r?\n?/gm;

export interface Part {
  file: File;
  /** How many lines of the whole file come before this part's first. */
  lineOffset: number;
  /** The part's text, unless it is in an encoding that only the server can decode. */
  text?: string;
}

/** Decodes UTF-8, or UTF-16 that has a byte order mark, unless `encoding` is another. */
function readText(file: Blob, encoding?: string): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file, encoding);
  });
}

/** Where each hand starts, and the length of the heading that every part must repeat. */
function findHands(text: string): { starts: number[]; heading: number } {
  const rows = [...text.matchAll(POKERNOW_START)];
  if (rows.length < 2) return { starts: [...text.matchAll(HAND_START)].map(({ index }) => index), heading: 0 };
  // PokerNow saves the newest row first, which puts a hand's starting row at its end.
  const isReversed = Number(rows[0][1]) > Number(rows[1][1]);
  const starts = rows.map((row) => row.index + (isReversed ? row[0].length : 0));
  return { starts: isReversed ? [0, ...starts.slice(0, -1)] : starts, heading: text.indexOf("\n") + 1 };
}

async function cut(file: File): Promise<Part[]> {
  const unicode = await readText(file);
  const isDecoded = !unicode.includes("\ufffd");
  // Text in a code page is cut as bytes. In Latin-1 a character's index is that of its byte.
  const text = isDecoded ? unicode : await readText(file, "latin1");
  const slice = (start: number, end?: number) => (isDecoded ? text : file).slice(start, end);
  const { starts, heading } = findHands(text);
  const cuts = [0, ...starts.filter((_, nth) => nth > 0 && nth % HANDS_PER_PART === 0)];
  if (cuts.length === 1) return [{ file, lineOffset: 0, text: isDecoded ? text.replace(/\r\n?/g, "\n") : undefined }];
  let lines = 0;
  return cuts.map((start, nth) => {
    const repeated = nth > 0 ? heading : 0;
    const part = {
      file: new File([slice(0, repeated), slice(start, cuts[nth + 1])], file.name),
      lineOffset: lines - (repeated > 0 ? 1 : 0),
    };
    lines += text.slice(start, cuts[nth + 1]).split("\n").length - 1;
    return part;
  });
}

/** Unpacks any zips among `files`, and cuts each file into parts. It throws an error that is fit to show. */
export async function partsOf(files: File[]): Promise<Part[]> {
  let total = 0;
  const fits = (size: number) => (total += size) <= MAX_BYTES;
  const isWanted = (name: string) => !/(^|\/)(\.|__MACOSX\/)|\/$/.test(name);
  const parts: Part[] = [];
  for (const file of files) {
    if (!fits(file.size)) break;
    // The bytes are copied, so that what is stored is what was previewed even if the file changes on disk.
    const bytes = new Uint8Array(await file.arrayBuffer());
    let contents: Record<string, Uint8Array> = { [file.name]: bytes };
    try {
      if (/\.zip$/i.test(file.name))
        contents = unzipSync(bytes, { filter: ({ name, originalSize }) => isWanted(name) && fits(originalSize) });
    } catch {
      throw new Error(t.hand.import.badZip(file.name));
    }
    for (const [name, content] of Object.entries(contents))
      parts.push(...(await cut(new File([content as Uint8Array<ArrayBuffer>], name))));
  }
  if (total > MAX_BYTES) throw new Error(t.hand.import.tooLarge);
  if (parts.length === 0) throw new Error(t.hand.import.noFiles);
  return parts;
}
