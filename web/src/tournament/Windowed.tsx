// Windowing for long lists. A list is cut into chunks, and a chunk that is far from the viewport is an empty box of the
// same height, so the page keeps its length and scrolls natively.

import { useWindowEvent } from "@mantine/hooks";
import { type CSSProperties, type ReactNode, startTransition, useEffect, useRef, useState } from "react";
import { flushSync } from "react-dom";
import classes from "./Windowed.module.css";

/** A list of up to this many items is drawn whole, so that a screen reader and the browser's search see all of it. */
export const MAX_DRAWN_WHOLE = 64;
/** How far outside the viewport a chunk is drawn. `scrollMargin` does the same inside a box that scrolls sideways. */
const MARGINS = { rootMargin: "600px 240px", scrollMargin: "0px 240px" };

interface Props<Item> {
  items: Item[];
  /** An item's height in pixels with its gap. An estimate will do, because a chunk is measured once it is drawn. */
  itemHeight: number;
  /** The default fills whole rows in a grid of one, two or three columns. */
  chunkSize?: number;
  isLong?: boolean;
  /** Picks an item that is drawn wherever it is, so that the page can scroll to it. */
  isPinned?: (item: Item) => boolean;
  /** With "tbody", the items are table rows and the parent is the table. */
  as?: "div" | "tbody";
  children: (item: Item, index: number) => ReactNode;
}

/** Draws the items that are near the viewport. The parent must be a flex column, a grid or a table. */
export function Windowed<Item>({
  items,
  itemHeight,
  chunkSize = 6,
  isLong = items.length > MAX_DRAWN_WHOLE,
  isPinned,
  as = "div",
  children,
}: Props<Item>): ReactNode {
  if (!isLong)
    return as === "tbody" ? <tbody className={classes.rows}>{items.map(children)}</tbody> : items.map(children);
  return Array.from({ length: Math.ceil(items.length / chunkSize) }, (_, chunk) => {
    const start = chunk * chunkSize;
    const own = items.slice(start, start + chunkSize);
    return (
      <Chunk key={chunk} as={as} count={own.length} itemHeight={itemHeight} isPinned={!!isPinned && own.some(isPinned)}>
        {() => own.map((item, index) => children(item, start + index))}
      </Chunk>
    );
  });
}

/** Returns the number of columns of a grid, or 1 for any other element. */
function columnsOf(element: Element): number {
  return getComputedStyle(element).gridTemplateColumns.split(" ").length;
}

interface ChunkProps {
  as: "div" | "tbody";
  count: number;
  itemHeight: number;
  isPinned: boolean;
  children: () => ReactNode;
}

function Chunk({ as: Tag, count, itemHeight, isPinned, children }: ChunkProps): ReactNode {
  const ref = useRef<HTMLDivElement & HTMLTableSectionElement>(null);
  const [isNear, setNear] = useState(false);
  const [height, setHeight] = useState(count * itemHeight);
  useEffect(() => {
    let wasNear: boolean | undefined;
    const observer = new IntersectionObserver((entries) => {
      const { isIntersecting, target, boundingClientRect } = entries.at(-1)!;
      if (wasNear === undefined) setHeight(Math.ceil(count / columnsOf(target)) * itemHeight);
      else if (wasNear && !isIntersecting) setHeight(boundingClientRect.height);
      wasNear = isIntersecting;
      // A transition lets the browser draw frames while a chunk renders. A chunk that has the focus stays, because
      // removing it would lose a keyboard user's place.
      startTransition(() => setNear(isIntersecting || target.contains(document.activeElement)));
    }, MARGINS);
    observer.observe(ref.current!);
    return () => observer.disconnect();
  }, [count, itemHeight]);

  const [isPrinting, setPrinting] = useState(false);
  useWindowEvent("beforeprint", () => flushSync(() => setPrinting(true)));
  useWindowEvent("afterprint", () => setPrinting(false));

  const isDrawn = isNear || isPinned || isPrinting;
  return Tag === "tbody" ? (
    <tbody ref={ref} className={classes.rows}>
      {isDrawn ? children() : <tr aria-hidden style={{ height }} />}
    </tbody>
  ) : (
    <div
      ref={ref}
      className={classes.chunk}
      style={{ "--count": count, height: isDrawn ? undefined : height } as CSSProperties}
    >
      {isDrawn && children()}
    </div>
  );
}
