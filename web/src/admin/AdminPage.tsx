import type { ReactNode } from "react";
import { Outlet } from "react-router";
import { useViewer } from "../account/session";
import { useHasToken } from "../api/connection";
import { t } from "../messages";
import { Empty } from "../ui/Empty";
import { Loading } from "../ui/Loaded";
import { Page } from "../ui/Page";
import { Tabs } from "../ui/Tabs";

export function AdminPage(): ReactNode {
  const viewer = useViewer();
  if (useHasToken() && !viewer) return <Loading />;
  return (
    <Page title={t.admin.title} isNarrow>
      {viewer?.isServerAdmin ? (
        <>
          <Tabs
            label={t.admin.title}
            tabs={[
              [".", t.admin.bans.all, true],
              ["jobs", t.admin.jobs.all, true],
            ]}
          />
          <Outlet />
        </>
      ) : (
        <Empty>{t.admin.forAdmins}</Empty>
      )}
    </Page>
  );
}
