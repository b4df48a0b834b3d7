import { Button, Group } from "@mantine/core";
import { Download, Share2 } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { t } from "../messages";
import { download, fetchFile } from "./files";

interface Props {
  url: string;
  name: string;
  /** The label of the download button. */
  label: string;
  /** The title and link that are passed to the share sheet with the file. */
  shareData: ShareData;
}

/** Buttons that download one of the server's files, or pass it to the system's share sheet if there is one. */
export function DownloadOrShare({ url, name, label, shareData }: Props): ReactNode {
  // A browser opens the share sheet only straight after a tap, so the file is fetched in advance.
  const [files, setFiles] = useState<File[]>();
  useEffect(() => {
    if ("canShare" in navigator)
      fetchFile(url, name).then(
        (file) => setFiles([file]),
        () => {},
      );
  }, [url, name]);
  return (
    <Group grow preventGrowOverflow={false}>
      {files && navigator.canShare({ files }) && (
        <Button
          leftSection={<Share2 size={16} />}
          onClick={() => navigator.share({ ...shareData, files }).catch(() => {})}
        >
          {t.general.share}
        </Button>
      )}
      <Button variant="default" leftSection={<Download size={16} />} onClick={() => download(url, name)}>
        {label}
      </Button>
    </Group>
  );
}
