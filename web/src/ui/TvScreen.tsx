import { ActionIcon } from "@mantine/core";
import { useDocumentTitle, useDocumentVisibility } from "@mantine/hooks";
import { Maximize } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { useWhyNotLive } from "../api/useLive";
import { t } from "../messages";
import classes from "./TvScreen.module.css";

interface Props {
  title: string;
  /** Lays out the screen's grid, which must have an area called `head`. */
  className: string;
  /** Buttons that go beside the title. */
  controls?: ReactNode;
  children: ReactNode;
}

/** A page that fills a TV. It keeps the display on, and says when it is not live. */
export function TvScreen({ title, className, controls, children }: Props): ReactNode {
  useDocumentTitle(t.general.pageTitle(title));
  useWakeLock();
  return (
    <main className={`${classes.screen} ${className}`}>
      <header>
        <h1>{title}</h1>
        <span role="status">{useWhyNotLive()}</span>
        {controls}
        {document.fullscreenEnabled && (
          <ActionIcon
            variant="subtle"
            color="gray"
            size="lg"
            aria-label={t.general.fullScreen}
            onClick={() =>
              document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()
            }
          >
            <Maximize />
          </ActionIcon>
        )}
      </header>
      {children}
    </main>
  );
}

/** What a TV shows while it has nothing else. */
export function TvWaiting({ children }: { children: ReactNode }): ReactNode {
  useWakeLock();
  return <main className={classes.waiting}>{children}</main>;
}

/**
 * Keeps the display on. The browser releases a wake lock when the page is hidden, so a new one is requested each time
 * the page becomes visible.
 */
function useWakeLock(): void {
  const visibility = useDocumentVisibility();
  useEffect(() => {
    const lock = visibility === "visible" ? navigator.wakeLock?.request().catch(() => {}) : undefined;
    return () => void lock?.then((it) => it?.release());
  }, [visibility]);
}
