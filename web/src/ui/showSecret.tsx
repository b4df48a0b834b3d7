import { Button, Stack, Text } from "@mantine/core";
import { modals } from "@mantine/modals";
import { t } from "../messages";
import { CopyLink } from "./CopyLink";

/** Shows a secret that the server won't give again. A stray tap beside the dialog doesn't close it. */
export function showSecret(secret: string, hint: string): void {
  const id = modals.open({
    title: t.account.secret.title,
    closeOnClickOutside: false,
    children: (
      <Stack>
        <Text size="sm">
          {t.account.secret.isShownOnce} {hint}
        </Text>
        <CopyLink label={t.account.secret.label} url={secret} />
        <Button onClick={() => modals.close(id)}>{t.general.done}</Button>
      </Stack>
    ),
  });
}
