import { useQuery } from "@apollo/client/react";
import { Accordion, Anchor, Button, Text, TextInput } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { AccountDeleteDocument, PlayerUpdateDocument, SignOutDocument, ViewerDocument } from "../api/generated";
import { useAction } from "../api/useAction";
import { usePolledQuery } from "../api/usePolledQuery";
import { t } from "../messages";
import { stopPush } from "../notification/push";
import { askToConfirm } from "../ui/askToConfirm";
import { download } from "../ui/files";
import { type Fields, Form, showSavedToast } from "../ui/Form";
import { Loaded } from "../ui/Loaded";
import { Page, Section } from "../ui/Page";
import { ApiKeys } from "./ApiKeys";
import { SignInForm } from "./SignInForm";
import { OtherGuests } from "./Guests";
import { OidcButton } from "./OidcButton";
import { confirmLosingDrafts, signOutWith, type Viewer } from "./session";
import { PasswordForm, SignOutEverywhereForm, useCredentials, CredentialList } from "./CredentialList";

export function AccountPage(): ReactNode {
  return (
    <Loaded result={useQuery(ViewerDocument)} pick={(data) => data}>
      {({ viewer }) =>
        viewer ? (
          <Account viewer={viewer} />
        ) : (
          <Page title={t.account.signIn} isNarrow>
            <SignInForm isGuest={false} />
            <OidcButton purpose="signIn" />
            <OtherGuests />
          </Page>
        )
      }
    </Loaded>
  );
}

function Account({ viewer }: { viewer: Viewer }): ReactNode {
  const { player, username } = viewer;
  const credentials = useCredentials();
  const [update] = useAction(PlayerUpdateDocument);
  const [signOut] = useAction(SignOutDocument, { skipsRefetch: true });
  usePolledQuery(ViewerDocument, {});

  function saveProfile({ changed, text }: Fields): Promise<unknown> {
    return update({ input: changed({ name: text("name"), avatarUrl: text("avatarUrl") || null }) }).then(
      showSavedToast,
    );
  }
  async function confirmAndSignOut(): Promise<void> {
    if (player.isGuest && !(await askToConfirm(t.account.guestIsLost, t.account.signOut))) return;
    if (!(await confirmLosingDrafts(t.account.signOut))) return;
    await stopPush().catch(() => {});
    await signOutWith(() => signOut({}));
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
      <Form values={player} submit={t.general.save} onSubmit={saveProfile}>
        {(bind) => (
          <>
            <TextInput {...bind("name")} label={t.account.name} required withAsterisk={false} />
            <TextInput {...bind("avatarUrl")} type="url" label={t.account.avatar} />
          </>
        )}
      </Form>
      {!username && (
        <Section title={t.account.keep}>
          <SignInForm isGuest={player.isGuest} />
        </Section>
      )}
      <CredentialList credentials={credentials} />
      {!credentials.some(({ kind }) => kind === "IDENTITY") && (
        <OidcButton purpose={player.isGuest ? "signIn" : "link"} />
      )}
      <OtherGuests />
      <Accordion variant="separated">
        {username && (
          <Accordion.Item value="password">
            <Accordion.Control>{t.account.changePassword}</Accordion.Control>
            <Accordion.Panel>
              <PasswordForm credentials={credentials} />
            </Accordion.Panel>
          </Accordion.Item>
        )}
        {!player.isGuest && (
          <Accordion.Item value="everywhere">
            <Accordion.Control>{t.account.credentials.signOutEverywhere}</Accordion.Control>
            <Accordion.Panel>
              <SignOutEverywhereForm credentials={credentials} />
            </Accordion.Panel>
          </Accordion.Item>
        )}
        <Accordion.Item value="keys">
          <Accordion.Control>{t.account.keys.all}</Accordion.Control>
          <Accordion.Panel keepMounted={false}>
            <ApiKeys />
          </Accordion.Panel>
        </Accordion.Item>
        <Accordion.Item value="delete">
          <Accordion.Control>{t.account.delete}</Accordion.Control>
          <Accordion.Panel>
            <DeleteForm hasPassword={username !== null} />
          </Accordion.Panel>
        </Accordion.Item>
      </Accordion>
      {viewer.isServerAdmin && (
        <Button variant="default" component={Link} to="/account/admin">
          {t.admin.title}
        </Button>
      )}
      <Button variant="default" onClick={() => download(viewer.dataExportUrl, "podium-data.json")}>
        {t.account.export}
      </Button>
      <Button variant="default" onClick={confirmAndSignOut}>
        {t.account.signOut}
      </Button>
    </Page>
  );
}

function DeleteForm({ hasPassword }: { hasPassword: boolean }): ReactNode {
  const [remove] = useAction(AccountDeleteDocument, { skipsRefetch: true });
  return (
    <Form
      submit={t.account.deleteForGood}
      onSubmit={(fields) => signOutWith(() => remove({ confirmation: fields.text("confirmation") }))}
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
