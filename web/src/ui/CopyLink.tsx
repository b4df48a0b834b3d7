import { Button, TextInput } from "@mantine/core";
import { useClipboard } from "@mantine/hooks";
import type { ReactNode } from "react";
import { t } from "../messages";

/** A link with a Copy button. The link is also shown as text, because the clipboard is available only over https. */
export function CopyLink({ label, url }: { label: string; url: string }): ReactNode {
  const { copy, copied } = useClipboard();
  return (
    <div className="inline-form">
      <TextInput label={label} value={url} readOnly onFocus={(event) => event.target.select()} />
      {isSecureContext && (
        <Button variant="default" onClick={() => copy(url)}>
          {copied ? t.general.copied : t.general.copy}
        </Button>
      )}
    </div>
  );
}
