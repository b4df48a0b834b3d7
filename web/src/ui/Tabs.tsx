import { type ReactNode, useEffect, useRef } from "react";
import { NavLink, useLocation } from "react-router";
import classes from "./Tabs.module.css";

export type Tab = [path: string, label: string, isShown: unknown];

/** A row of links to a page's sections. The row scrolls to keep the current link in view. */
export function Tabs({ label, tabs }: { label: string; tabs: Tab[] }): ReactNode {
  const { pathname } = useLocation();
  const row = useRef<HTMLElement>(null);
  useEffect(() => {
    const current = row.current?.querySelector<HTMLElement>("[aria-current]");
    row.current?.scrollTo({ left: (current?.offsetLeft ?? 0) - row.current.clientWidth / 3 });
  }, [pathname]);
  return (
    <nav ref={row} className={classes.tabs} aria-label={label}>
      {tabs
        .filter(([, , isShown]) => isShown)
        .map(([to, text]) => (
          <NavLink key={to} to={to} end>
            {text}
          </NavLink>
        ))}
    </nav>
  );
}
