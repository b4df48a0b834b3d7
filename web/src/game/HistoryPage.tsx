import type { ReactNode } from "react";
import { SignedIn } from "../account/SignedIn";
import { t } from "../messages";
import { Page } from "../ui/Page";
import { History } from "./History";

export function HistoryPage(): ReactNode {
  return (
    <Page title={t.game.mine}>
      <SignedIn why={t.game.needsName}>
        <History first={24} isPaged />
      </SignedIn>
    </Page>
  );
}
