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
  ["smallBlind", /small|\bsb\b/i],
  ["bigBlind", /big|\bbb\b/i],
  ["blinds", /blind/i],
  ["minutes", /\bmin|duration|length/i],
  ["minutes", /^(level )?time$/i],
];
const BREAK = /break|pause|dinner/i;
/** Without a heading, a column with a larger number than this can't be the minutes. */
const MAX_MINUTES = 120;

interface Line {
  number: number;
  cells: string[];
  isBreak: boolean;
}

/** Returns the levels, or throws an error whose message says what could not be read. */
export function parseLevels(text: string, defaultSeconds: number): Level[] {
  const lines = splitCells(text);
  const headings = lines.findIndex(
    ({ cells }) => hasBlinds(findColumns(cells)) && !cells.some((cell) => /^\d/.test(cell)),
  );
  const rows = headings < 0 ? lines.map(splitBlinds) : lines.slice(headings + 1);
  const columns =
    headings < 0 ? guessColumns(rows.filter(({ isBreak }) => !isBreak)) : findColumns(lines[headings].cells);
  if (!hasBlinds(columns) || rows.length === 0) throw new Error(messages.needsHeadings);

  return rows.map(({ number, cells, isBreak }) => {
    const cell = (role: Role) => cells[columns[role] ?? -1] ?? "";
    const length = isBreak
      ? breakSeconds(cells, cell("minutes"))
      : columns.minutes === undefined
        ? defaultSeconds
        : toSeconds(cell("minutes"));
    const [small = "", big = "", ante = ""] = cell("blinds").split(/[/–-]/);
    const stakes = [cell("smallBlind") || small, cell("bigBlind") || big, cell("ante") || ante];
    const [smallBlind, bigBlind, anteChips] = isBreak ? [0, 0, 0] : stakes.map(toChips);
    const isSound = length > 0 && anteChips >= 0 && smallBlind <= bigBlind && (isBreak || bigBlind > 0);
    if (!isSound) throw new Error(messages.unreadable(number, cells.filter(Boolean).join(" ")));
    return { isBreak, seconds: length, smallBlind, bigBlind, ante: anteChips };
  });
}

function splitCells(text: string): Line[] {
  const isCommaSeparated = !/\d +\d/.test(text) && text.includes(",");
  const separator =
    ["\t", ";"].find((it) => text.includes(it)) ??
    (isCommaSeparated ? /,(?=(?:[^"]*"[^"]*")*[^"]*$)/ : /(?<!level|small|big|\/| ) +(?!min|blind|\/| )/i);
  const lines = text.split(/\r\n?|\n/).map((line, index) => {
    const cells = line.split(separator).map((cell) => cell.replaceAll('"', "").trim());
    // A level's remark may mention a break, so a line that has blinds is never one.
    const isBreak =
      BREAK.test(line) && !cells.some((cell, at) => /\d *\/ *\d/.test(cell) || isPair(cell, cells[at + 1], 1.5));
    return { number: index + 1, cells, isBreak };
  });
  return lines.filter(({ cells }) => cells.some(Boolean));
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
  // Antes rise through the night, or start at nothing. The lengths of levels do neither.
  const isMinutes = (index: number) => {
    const lengths = column(index).map(toSeconds);
    return lengths.every((it) => it > 0 && it <= MAX_MINUTES * 60) && lengths.at(-1)! <= lengths[0];
  };
  const minutes = others.filter(isMinutes);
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
function breakSeconds(cells: string[], own: string): number {
  const inText = /(\d+)[ -]?min/i.exec(cells.join(" "))?.[1] ?? "";
  const after = cells.slice(cells.findIndex((cell) => BREAK.test(cell)) + 1).reverse();
  return [own, inText, ...after].map(toSeconds).find((seconds) => seconds > 0) ?? NaN;
}
