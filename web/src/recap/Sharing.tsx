import type { ReactNode } from "react";
import { useLocation } from "react-router";
import { t } from "../messages";
import { shareableUrl } from "../page";
import { CopyLink } from "../ui/CopyLink";
import { DownloadOrShare } from "../ui/DownloadOrShare";

/** Offers a recap's share card, and a link to the page that shows the recap. */
export function Sharing({ title, cardUrl }: { title: string; cardUrl: string }): ReactNode {
  const url = shareableUrl(useLocation().pathname);
  return (
    <>
      <DownloadOrShare url={cardUrl} name="podium-recap.png" label={t.recap.download} shareData={{ title, url }} />
      <CopyLink label={t.recap.link} url={url} />
    </>
  );
}
