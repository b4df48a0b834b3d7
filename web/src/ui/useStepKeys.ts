import { clamp, useWindowEvent } from "@mantine/hooks";

/**
 * Adds the keyboard shortcuts for stepping through moves: the arrows go back and forward, Home and End jump, and space
 * calls `onSpace`. A key is left alone if the focused control uses it.
 */
export function useStepKeys(shown: number, last: number, onShow: (move: number) => void, onSpace?: () => void): void {
  useWindowEvent("keydown", (event) => {
    const isIn = (selector: string) => event.target instanceof Element && event.target.closest(selector) !== null;
    if (event.altKey || event.ctrlKey || event.metaKey || isIn("input, textarea, select, [role=slider], [role=dialog]"))
      return;
    const move = { ArrowLeft: shown - 1, ArrowRight: shown + 1, Home: 0, End: last }[event.key];
    if (move !== undefined) onShow(clamp(move, 0, last));
    else if (
      event.key === " " &&
      onSpace &&
      !isIn("button:not(li *, [data-playback-control], [data-playback-control] *)")
    )
      onSpace();
    else return;
    event.preventDefault();
  });
}
