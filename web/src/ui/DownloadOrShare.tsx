import { Button, Group } from "@mantine/core";
import { Download, Share2 } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { t } from "../messages";
import { download, fetchFile } from "./files";

interface Props {
  url: string;
  name: string;
  /** Of the button that downloads it. */
  label: string;
  /** What the share sheet is told beside the file. */
  about: ShareData;
}

/** Downloads one of the server's files, or gives it to the system's share sheet where there is one. */
export function Takeaway({ url, name, label, about }: Props): ReactNode {
  // A browser shares only straight after a tap, so where it can, the file is fetched beforehand.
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
        <Button leftSection={<Share2 size={16} />} onClick={() => navigator.share({ ...about, files }).catch(() => {})}>
          {t.common.share}
        </Button>
      )}
      <Button variant="default" leftSection={<Download size={16} />} onClick={() => download(url, name)}>
        {label}
      </Button>
    </Group>
  );
}
