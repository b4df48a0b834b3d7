import { Checkbox, Input, NativeSelect, Stack } from "@mantine/core";
import type { ReactNode } from "react";
import {
  type CardReveal,
  type HandDetailsFragment,
  HandSetVisibilityDocument,
  HandSettingsDocument,
  HandShareDocument,
  HandUnshareDocument,
} from "../api/generated";
import { useAction } from "../api/useAction";
import { usePolledQuery } from "../api/usePolledQuery";
import { t } from "../messages";
import { ActionButton } from "../ui/ActionButton";
import { CopyLink } from "../ui/CopyLink";
import { selectOptions } from "../ui/Form";

const messages = t.hand.sharing;

function embedHtml(url: string, title: string): string {
  const escaped = (text: string) => text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  return (
    `<iframe src="${escaped(url)}/embed" title="${escaped(title)}" ` +
    `width="480" height="690" style="border: 0; max-width: 100%"></iframe>`
  );
}

export function Sharing({
  hand: { id, share, visibility },
  title,
  isOwn,
}: {
  hand: HandDetailsFragment;
  title: string;
  isOwn?: boolean;
}): ReactNode {
  const [set] = useAction(HandSetVisibilityDocument);
  usePolledQuery(HandSettingsDocument, { id });
  return (
    <Stack gap="sm">
      {isOwn && (
        <>
          <Input.Description>{messages.hint}</Input.Description>
          {(["heroCards", "otherCards"] as const).map((whose) => (
            <NativeSelect
              key={whose}
              label={messages[whose]}
              data={selectOptions(messages.reveal)}
              value={visibility[whose]}
              onChange={(event) => set({ id, visibility: { [whose]: event.target.value as CardReveal } })}
            />
          ))}
          <Checkbox
            label={messages.hideNames}
            checked={visibility.hideNames}
            onChange={(event) => set({ id, visibility: { hideNames: event.target.checked } })}
          />
        </>
      )}
      {share ? (
        <>
          <CopyLink label={messages.link} url={share.url} />
          <CopyLink label={messages.embed} url={embedHtml(share.url, title)} />
        </>
      ) : (
        <ActionButton mutation={HandShareDocument} variables={{ id }}>
          {messages.start}
        </ActionButton>
      )}
      {share && isOwn && (
        <ActionButton
          variant="default"
          mutation={HandUnshareDocument}
          variables={{ id }}
          confirm={messages.stopWarning}
        >
          {messages.stop}
        </ActionButton>
      )}
    </Stack>
  );
}
