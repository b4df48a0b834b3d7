// Reads a blind structure that was copied from a spreadsheet.

import { t } from "../../messages";
import type { Level } from "./rows";

const messages = t.desk.levels;

type Role = "smallBlind" | "bigBlind" | "blinds" | "ante" | "minutes";
type Columns = Partial<Record<Role, number>>;

/** The headings of each column. A heading takes the first role that it matches, and a role the first such heading. */
const HEADINGS: [Role, RegExp][] = [
  ["ante", /ante|bba/i],
  ["blinds", /small.*big|sb.*bb/i],
  ["smallBlind", /small(?!.*chip)|\bsb\b/i],
  ["bigBlind", /big|\bbb\b/i],
  ["blinds", /blind/i],
  ["minutes", /^(?!.*(chip|total|elapsed)).*(\bmin(ute)?s?\b|duration|length)/i],
];
const BREAK = /break|pause|dinner/i;
/** A line without blinds that matches this is a break if it has a length, and otherwise only a remark. */
const REMARK = /colou?r.?up|chip race/i;
const TOTAL = /^total/i;
const DEFAULT_BREAK_SECONDS = 600;
/** Without a heading, a column with a larger number than this can't be the minutes. */
const MAX_MINUTES = 120;

interface Line {
  number: number;
  cells: string[];
}

/**
 * Returns the levels, or throws an error whose message says what could not be read. A level without a length is as long
 * as the one before it, and the first has `defaultSeconds`.
 */
export function parseLevels(text: string, defaultSeconds: number): Level[] {
  const lines = splitCells(text).filter(({ cells }) => !cells.some((cell) => TOTAL.test(cell)) || isHeading(cells));
  const headings = lines.findIndex(({ cells }) => isHeading(cells));
  const rows = headings < 0 ? lines.map(splitBlinds) : lines.slice(headings + 1);
  const plain = rows.filter(({ cells }) => !cells.some((cell) => BREAK.test(cell) || REMARK.test(cell)));
  const columns = headings < 0 ? guessColumns(plain) : readHeadings(lines[headings].cells, plain);
  if (!hasBlinds(columns) || plain.length === 0) throw new Error(messages.needsHeadings);

  let seconds = defaultSeconds;
  return rows.flatMap(({ number, cells }): Level[] => {
    const cell = (role: Role) => cells[columns[role] ?? -1] ?? "";
    const words = cells.filter(Boolean).join(" ");
    const [small = "", big = "", third = ""] = cell("blinds").split(/[/–-]/);
    const stakes = [cell("smallBlind") || small, cell("bigBlind") || big, cell("ante") || third];
    const [smallBlind, bigBlind, ante] = stakes.map(toChips);
    // A level's remark may mention a break, so a line that has blinds is never one.
    if (!(smallBlind > 0 && bigBlind > 0) && (BREAK.test(words) || REMARK.test(words))) {
      const length = breakSeconds(cells, cell("minutes")) ?? (BREAK.test(words) ? DEFAULT_BREAK_SECONDS : 0);
      return length > 0 ? [{ isBreak: true, seconds: length, smallBlind: 0, bigBlind: 0, ante: 0 }] : [];
    }
    if (cell("minutes")) seconds = toSeconds(cell("minutes"));
    if (seconds > 0 && ante >= 0 && bigBlind > 0 && smallBlind <= bigBlind)
      return [{ isBreak: false, seconds, smallBlind, bigBlind, ante }];
    throw new Error(messages.unreadable(number, words));
  });
}

function splitCells(text: string): Line[] {
  // A comma that three digits follow may separate thousands, so it alone doesn't make the text CSV.
  const isCsv = /,(?!\d{3}\b)/.test(text) && !/\d +\d/.test(text);
  const comma = /,(?=(?:[^"]*"[^"]*")*[^"]*$)/;
  const spaces = /(?<!level|small|big|\/| ) +(?!min|blind|\/| )/i;
  const separator = ["\t", ";"].find((it) => text.includes(it)) ?? (isCsv ? comma : spaces);
  const lines = text.split(/\r\n?|\n/).map((line, index) => ({
    number: index + 1,
    cells: line.split(separator).map((cell) => cell.replace(/["$€£]/g, "").trim()),
  }));
  return lines.filter(({ cells }) => cells.some(Boolean));
}

function isHeading(cells: string[]): boolean {
  return hasBlinds(findColumns(cells)) && !cells.some((cell) => /^\d/.test(cell));
}

/**
 * Finds the columns by their headings. If none is plainly the minutes, another column is taken for them only if it
 * alone could hold them, because a "Time" may as well be when each level starts.
 */
function readHeadings(headings: string[], rows: Line[]): Columns {
  const columns = findColumns(headings);
  if (columns.minutes !== undefined) return columns;
  const isFree = (index: number) =>
    !Object.values(columns).includes(index) && !/chip|^(level|round|#)$/i.test(headings[index]);
  const free = [...headings.keys()].filter(isFree);
  const minutes = free.filter((index) => holdsMinutes(rows, index));
  const isUnclear =
    minutes.length > 1 || (minutes.length === 0 && free.some((index) => /time|start/i.test(headings[index])));
  return isUnclear ? {} : { ...columns, minutes: minutes[0] };
}

/** Antes and starting times rise through the night, or start at nothing. The lengths of levels do neither. */
function holdsMinutes(rows: Line[], index: number): boolean {
  const lengths = rows.map(({ cells }) => toSeconds(cells[index] ?? ""));
  return lengths.every((it) => it > 0 && it <= MAX_MINUTES * 60) && lengths.at(-1)! <= lengths[0];
}

function splitBlinds(line: Line): Line {
  return { ...line, cells: line.cells.flatMap((cell) => cell.split("/").map((part) => part.trim())) };
}

function hasBlinds({ blinds, smallBlind, bigBlind }: Columns): boolean {
  return blinds !== undefined || (smallBlind !== undefined && bigBlind !== undefined);
}

function findColumns(headings: string[]): Columns {
  const columns: Columns = {};
  const taken = new Set<number>();
  for (const [role, pattern] of HEADINGS) {
    const index = headings.findIndex((heading, at) => !taken.has(at) && pattern.test(heading));
    if (index < 0 || role in columns) continue;
    columns[role] = index;
    taken.add(index);
  }
  return columns;
}

/** Tells the columns apart by what they hold. It returns none if they can be read in more than one way. */
function guessColumns(rows: Line[]): Columns {
  const width = Math.max(0, ...rows.map(({ cells }) => cells.length));
  const column = (index: number) => rows.map(({ cells }) => cells[index] ?? "");
  const isNumbering = (cell: string, row: number) =>
    Math.abs(Number(cell.replace(/^l\D*/i, "")) - (row + 1) * 1.25) <= (row + 1) * 0.25;
  const indexes = [...Array(width).keys()].filter(
    (index) =>
      column(index).some((cell) => /^\d/.test(cell)) && (index > 0 || width === 2 || !column(0).every(isNumbering)),
  );
  const isBlinds = (index: number) =>
    rows.every(({ cells }) => isPair(cells[index], cells[index + 1], 1)) &&
    rows.some(({ cells }) => isPair(cells[index], cells[index + 1], 1.5));
  const smallBlind = indexes.find(isBlinds);
  if (smallBlind === undefined) return {};
  const others = indexes.filter((index) => index !== smallBlind && index !== smallBlind + 1);
  const minutes = others.filter((index) => holdsMinutes(rows, index));
  const antes = others.filter((index) => !minutes.includes(index));
  const mayBeMinutes =
    minutes.length === 0 &&
    antes.some((index) => column(index).every((cell) => toSeconds(cell) > 0 && toSeconds(cell) <= MAX_MINUTES * 60));
  if (minutes.length > 1 || antes.length > 1 || mayBeMinutes) return {};
  return { smallBlind, bigBlind: smallBlind + 1, minutes: minutes[0], ante: antes[0] };
}

/** Whether two cells could be a small blind and a big blind that is at least `ratio` times as large. */
function isPair(first = "", second = "", ratio: number): boolean {
  const [small, big] = [first, second].map(toChips);
  return small > 0 && big >= small * ratio && big <= small * 3;
}

/** Reads `1500`, `1,500`, `1.500`, `1 500` or `1.5k`. A blank or a dash is 0, and anything else is NaN. */
function toChips(cell: string): number {
  const text = cell.trim();
  if (/^[-–—]?$/.test(text)) return 0;
  const short = /^(\d+(?:[.,]\d{1,3})?) ?([km])$/i.exec(text);
  if (short) return Math.round(Number(short[1].replace(",", ".")) * (/k/i.test(short[2]) ? 1e3 : 1e6));
  const whole = /^(\d+|\d{1,3}(?:[.,'’\s]\d{3})+)(?:[.,]0{1,2})?$/.exec(text);
  return whole ? Number(whole[1].replace(/\D/g, "")) : NaN;
}

/** Reads `20`, `20 min`, `20:00`, `0:20` or `0:20:00` as twenty minutes. Anything else is NaN. */
function toSeconds(cell: string): number {
  const minutes = /^(\d+(?:[.,]\d{1,2})?) ?(m|min\w*\.?|')?$/i.exec(cell);
  if (minutes) return Math.round(Number(minutes[1].replace(",", ".")) * 60);
  const clock = /^(\d+):(\d\d)(?::(\d\d))?$/.exec(cell);
  if (!clock) return NaN;
  const [first, second, third] = clock.slice(1).map((part) => Number(part ?? 0));
  return first <= MAX_MINUTES / 60 ? first * 3600 + second * 60 + third : first * 60 + second;
}

/** A break's length is in its own column, in its text, or else in its last cell that holds one. */
function breakSeconds(cells: string[], own: string): number | undefined {
  const inText = /(\d+)[ -]?min/i.exec(cells.join(" "))?.[1] ?? "";
  const after = cells.slice(cells.findIndex((cell) => BREAK.test(cell) || REMARK.test(cell)) + 1).reverse();
  return [own, inText, ...after].map(toSeconds).find((seconds) => seconds > 0);
}
