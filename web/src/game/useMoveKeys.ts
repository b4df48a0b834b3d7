import { useWindowEvent } from "@mantine/hooks";

/** The arrows step through the moves, Home and End jump, and space calls `onSpace`. A control keeps the keys that it uses itself. */
export function useMoveKeys(shown: number, last: number, onShow: (move: number) => void, onSpace?: () => void): void {
  useWindowEvent("keydown", (event) => {
    const isIn = (selector: string) => event.target instanceof Element && event.target.closest(selector) !== null;
    if (event.altKey || event.ctrlKey || event.metaKey || isIn("input, textarea, select, [role=slider], [role=dialog]"))
      return;
    const move = { ArrowLeft: shown - 1, ArrowRight: shown + 1, Home: 0, End: last }[event.key];
    if (move !== undefined) onShow(Math.min(Math.max(move, 0), last));
    else if (event.key === " " && onSpace && !isIn("button:not(li *, [data-transport], [data-transport] *)")) onSpace();
    else return;
    event.preventDefault();
  });
}

/** The move that `?move=` names, if it is from 0 to `most`. */
export function linkedMove(search: URLSearchParams, most: number): number | null {
  const text = search.get("move") ?? "";
  return /^\d+$/.test(text) && Number(text) <= most ? Number(text) : null;
}
