import { useQuery } from "@apollo/client/react";
import { Accordion, Anchor, Button, Text, TextInput } from "@mantine/core";
import { notifications } from "@mantine/notifications";
import type { ReactNode } from "react";
import { Link } from "react-router";
import {
  AccountDeleteDocument,
  ChangePasswordDocument,
  PlayerUpdateDocument,
  SignOutDocument,
  ViewerDocument,
} from "../api/generated";
import { useAction } from "../api/useAction";
import { useFreshQuery } from "../api/useFreshQuery";
import { isWaiting, readDrafts } from "../hand/drafts";
import { t } from "../messages";
import { stopPush } from "../notification/push";
import { ask } from "../ui/ask";
import { download } from "../ui/files";
import { type Fields, Form, saySaved } from "../ui/Form";
import { Loaded } from "../ui/Loaded";
import { Page, Section } from "../ui/Page";
import { Credentials, OidcButton } from "./Credentials";
import { adoptToken, changeUser, type Viewer } from "./session";

export function AccountPage(): ReactNode {
  return (
    <Loaded result={useQuery(ViewerDocument)} pick={(data) => data}>
      {({ viewer }) =>
        viewer ? (
          <Account viewer={viewer} />
        ) : (
          <Page title={t.account.signIn} isNarrow>
            <Credentials isGuest={false} />
            <OidcButton links={false} />
          </Page>
        )
      }
    </Loaded>
  );
}

function Account({ viewer }: { viewer: Viewer }): ReactNode {
  const { player, username } = viewer;
  const [update] = useAction(PlayerUpdateDocument);
  const [signOut] = useAction(SignOutDocument, { isLive: true });
  useFreshQuery(ViewerDocument, {});

  function saveProfile({ changed, text }: Fields): Promise<unknown> {
    return update({ input: changed({ name: text("name"), avatarUrl: text("avatarUrl") || null }) }).then(saySaved);
  }
  async function leave(): Promise<void> {
    if (player.isGuest && !(await ask(t.account.guestIsLost, t.account.signOut))) return;
    if (readDrafts().some(isWaiting) && !(await ask(t.account.handsAreLost, t.account.signOut))) return;
    await stopPush().catch(() => {});
    if (await signOut({})) changeUser(null);
  }

  return (
    <Page
      title={t.account.title}
      isNarrow
      aside={
        <Anchor component={Link} to={`/players/${player.id}`}>
          {t.account.profile}
        </Anchor>
      }
    >
      <Text c="dimmed">
        {username
          ? t.account.signedInAs(username)
          : player.isGuest
            ? t.account.youAreGuest
            : t.account.signedInAs(player.name)}
      </Text>
      <Form values={player} submit={t.common.save} onSubmit={saveProfile}>
        {(bind) => (
          <>
            <TextInput {...bind("name")} label={t.account.name} required withAsterisk={false} />
            <TextInput {...bind("avatarUrl")} type="url" label={t.account.avatar} />
          </>
        )}
      </Form>
      {!username && (
        <Section title={t.account.keep}>
          <Credentials isGuest={player.isGuest} />
        </Section>
      )}
      <OidcButton links={!player.isGuest} />
      <Accordion variant="separated">
        {username && (
          <Accordion.Item value="password">
            <Accordion.Control>{t.account.changePassword}</Accordion.Control>
            <Accordion.Panel>
              <PasswordForm />
            </Accordion.Panel>
          </Accordion.Item>
        )}
        <Accordion.Item value="delete">
          <Accordion.Control>{t.account.delete}</Accordion.Control>
          <Accordion.Panel>
            <DeleteForm hasPassword={username !== null} />
          </Accordion.Panel>
        </Accordion.Item>
      </Accordion>
      <Button variant="default" onClick={() => download(viewer.dataExportUrl, "podium-data.json")}>
        {t.account.export}
      </Button>
      <Button variant="default" onClick={leave}>
        {t.account.signOut}
      </Button>
    </Page>
  );
}

function PasswordForm(): ReactNode {
  const [change] = useAction(ChangePasswordDocument, { isLive: true });
  async function submit(fields: Fields): Promise<boolean> {
    const data = await change({ current: fields.text("current"), new: fields.text("new") });
    if (!data?.auth) return false;
    await adoptToken(data.auth.token);
    notifications.show({ message: t.common.saved });
    return true;
  }
  return (
    <Form submit={t.common.save} onSubmit={submit} clears>
      <TextInput name="current" type="password" label={t.account.currentPassword} autoComplete="current-password" />
      <TextInput name="new" type="password" label={t.account.newPassword} autoComplete="new-password" />
    </Form>
  );
}

function DeleteForm({ hasPassword }: { hasPassword: boolean }): ReactNode {
  const [remove] = useAction(AccountDeleteDocument, { isLive: true });
  return (
    <Form
      submit={t.account.deleteForGood}
      onSubmit={async (fields) => (await remove({ confirmation: fields.text("confirmation") })) && changeUser(null)}
    >
      <Text size="sm">{t.account.deleteWarning}</Text>
      <TextInput
        name="confirmation"
        type={hasPassword ? "password" : "text"}
        label={hasPassword ? t.account.confirmPassword : t.account.confirmName}
      />
    </Form>
  );
}
