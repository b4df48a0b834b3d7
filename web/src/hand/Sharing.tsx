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
import { useFreshQuery } from "../api/usePolledQuery";
import { t } from "../messages";
import { ActionButton } from "../ui/ActionButton";
import { CopyLink } from "../ui/CopyLink";
import { choices } from "../ui/Form";

const words = t.hand.sharing;

function frameFor(url: string, title: string): string {
  const escaped = (text: string) => text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  return `<iframe src="${escaped(url)}/embed" title="${escaped(title)}" width="480" height="690" style="border: 0; max-width: 100%"></iframe>`;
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
  useFreshQuery(HandSettingsDocument, { id });
  return (
    <Stack gap="sm">
      {isOwn && (
        <>
          <Input.Description>{words.hint}</Input.Description>
          {(["heroCards", "otherCards"] as const).map((whose) => (
            <NativeSelect
              key={whose}
              label={words[whose]}
              data={choices(words.reveal)}
              value={visibility[whose]}
              onChange={(event) => set({ id, visibility: { [whose]: event.target.value as CardReveal } })}
            />
          ))}
          <Checkbox
            label={words.hideNames}
            checked={visibility.hideNames}
            onChange={(event) => set({ id, visibility: { hideNames: event.target.checked } })}
          />
        </>
      )}
      {share ? (
        <>
          <CopyLink label={words.link} url={share.url} />
          <CopyLink label={words.embed} url={frameFor(share.url, title)} />
        </>
      ) : (
        <ActionButton mutation={HandShareDocument} variables={{ id }}>
          {words.start}
        </ActionButton>
      )}
      {share && isOwn && (
        <ActionButton variant="default" mutation={HandUnshareDocument} variables={{ id }} confirm={words.stopWarning}>
          {words.stop}
        </ActionButton>
      )}
    </Stack>
  );
}
