import { Indicator, VisuallyHidden } from "@mantine/core";
import { useDidUpdate } from "@mantine/hooks";
import { modals } from "@mantine/modals";
import { Bell, CircleUser, History, House, Spade, Trophy, Users } from "lucide-react";
import { type ReactNode, useRef } from "react";
import { Link, NavLink, Outlet, useLocation } from "react-router";
import { TokenRefusedPage } from "../account/Guests";
import { useTokenRefusal, useSession } from "../account/session";
import { getToken } from "../api/token";
import { useWhyNotLive } from "../api/useLive";
import { t } from "../messages";
import { useInbox } from "../notification/useInbox";
import { absoluteUrl } from "../page";
import { ErrorBoundary } from "./ErrorBoundary";
import classes from "./Shell.module.css";

export function Shell(): ReactNode {
  const viewer = useSession();
  const unread = useInbox(viewer);
  const whyNotLive = useWhyNotLive();
  const refusal = useTokenRefusal();
  const main = useRef<HTMLElement>(null);
  const { pathname } = useLocation();
  useDidUpdate(() => modals.closeAll(), [pathname]);
  // The first two segments of the path name what the page is about, such as one tournament. The page's state, focus and
  // scroll position are reset when they change, but not when the user moves between the page's tabs. A regular's
  // page is under its club's path, but is a page of its own.
  const segments = pathname.split("/");
  const pageKey = segments[3] === "players" ? pathname : segments.slice(0, 3).join("/");
  useDidUpdate(() => {
    main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [pageKey]);

  return (
    <>
      <div role="status" className={classes.offline}>
        {!refusal && whyNotLive}
      </div>
      <header className={classes.header}>
        <Link to="/" className={classes.brand}>
          <img src={absoluteUrl("/static/icon.svg")} alt="" width={28} height={28} />
          {t.general.brand}
        </Link>
        <nav className={classes.nav} aria-label={t.general.mainMenu}>
          <NavLink to="/" end>
            <House size={20} />
            {t.general.home}
          </NavLink>
          <NavLink to="/tournaments">
            <Trophy size={20} />
            {t.tournament.all}
          </NavLink>
          <NavLink to="/games" end>
            <History size={20} />
            {t.game.all}
          </NavLink>
          <NavLink to="/clubs">
            <Users size={20} />
            {t.club.all}
          </NavLink>
          <NavLink to="/hands">
            <Spade size={20} />
            {t.hand.all}
          </NavLink>
        </nav>
        <nav className={classes.own} aria-label={t.general.ownMenu}>
          <NavLink to="/inbox">
            <Indicator
              disabled={unread === 0}
              label={<span aria-hidden>{unread}</span>}
              size={16}
              position="top-start"
              display="flex"
            >
              <Bell size={20} />
            </Indicator>
            {t.notification.inbox}
            {unread > 0 && <VisuallyHidden>{t.notification.unread(unread)}</VisuallyHidden>}
          </NavLink>
          <NavLink to="/account">
            <CircleUser size={20} />
            {viewer || getToken() ? t.account.title : t.account.signIn}
          </NavLink>
        </nav>
      </header>
      <main ref={main} tabIndex={-1} className={classes.main}>
        <ErrorBoundary key={pageKey}>{refusal ? <TokenRefusedPage why={refusal} /> : <Outlet />}</ErrorBoundary>
      </main>
    </>
  );
}
