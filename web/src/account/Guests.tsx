import { useQuery } from "@apollo/client/react";
import { Button, Text } from "@mantine/core";
import { useForceUpdate, useSessionStorage } from "@mantine/hooks";
import type { ReactNode } from "react";
import { Link, useLocation } from "react-router";
import { GuestHistoryDocument } from "../api/generated";
import { forgetGuest, guestTokens } from "../api/guests";
import { getToken, tokenOwner } from "../api/token";
import { t } from "../messages";
import { askToConfirm } from "../ui/askToConfirm";
import { Banner } from "../ui/Banner";
import { Page, Section } from "../ui/Page";
import { changeUser, confirmLosingDrafts, continueAsVisitor, useViewer } from "./session";

const messages = t.account.guests;

/** Lists the other guests whose tokens this browser has saved, so that the user can switch back to one. */
export function OtherGuests(): ReactNode {
  const rerender = useForceUpdate();
  const others = guestTokens().flatMap((token) => {
    const owner = tokenOwner(token);
    return owner && token !== getToken() ? [{ ...owner, token }] : [];
  });
  if (others.length === 0) return null;
  const forget = async (id: string, name: string) =>
    (await askToConfirm(messages.forgetWarning(name), messages.forget)) && forgetGuest(id).then(rerender);
  return (
    <Section title={messages.title}>
      <ul className="rows">
        {others.map(({ id, name, token }) => (
          <li key={id}>
            <Text flex={1} fw={600} truncate>
              {name}
            </Text>
            <Button variant="default" onClick={() => forget(id, name)}>
              {messages.forget}
            </Button>
            <Button onClick={async () => (await confirmLosingDrafts(messages.resume)) && changeUser(token)}>
              {messages.resume}
            </Button>
          </li>
        ))}
      </ul>
    </Section>
  );
}

export function TokenRefusedPage({ why }: { why: string }): ReactNode {
  return (
    <Page title={messages.refused} isNarrow>
      <Text>{messages.isKept}</Text>
      <Text size="sm" c="dimmed">
        {messages.answer(why)}
      </Text>
      <Button variant="default" onClick={continueAsVisitor}>
        {messages.setAside}
      </Button>
    </Page>
  );
}

/** Offers an account to a guest who has something to lose. */
export function CreateAccountBanner(): ReactNode {
  const [isDismissed, setDismissed] = useSessionStorage({ key: "podium.accountPutOff", defaultValue: false });
  const isGuest = useViewer()?.player.isGuest;
  const from = useLocation().pathname;
  const viewer = useQuery(GuestHistoryDocument, { skip: !isGuest || isDismissed, fetchPolicy: "no-cache" }).data
    ?.viewer;
  if (!viewer || !isGuest || isDismissed) return null;
  const lists = [viewer.organised, viewer.entered, viewer.played, viewer.recorded];
  if (viewer.memberships.length === 0 && lists.every(({ pageInfo }) => pageInfo.endCursor === null)) return null;
  const choices = (
    <>
      <Button variant="default" onClick={() => setDismissed(true)}>
        {t.general.notNow}
      </Button>
      <Button component={Link} to="/account" state={{ from }}>
        {t.account.create}
      </Button>
    </>
  );
  return (
    <Banner title={t.account.keep} action={choices}>
      {messages.whyAccount}
    </Banner>
  );
}
