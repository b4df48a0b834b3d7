import { useQuery } from "@apollo/client/react";
import { Button, Text } from "@mantine/core";
import { useForceUpdate, useSessionStorage } from "@mantine/hooks";
import type { ReactNode } from "react";
import { Link, useLocation } from "react-router";
import { BelongingsDocument } from "../api/generated";
import { forgetGuest, guestTokens } from "../api/guests";
import { getToken, holderOf } from "../api/token";
import { t } from "../messages";
import { ask } from "../ui/askToConfirm";
import { Banner } from "../ui/Banner";
import { Page, Section } from "../ui/Page";
import { changeUser, mayLeave, setTokenAside, useViewer } from "./session";

const words = t.account.guests;

/** Lists the other guests whose tokens this browser has saved, so that the user can switch back to one. */
export function OtherGuests(): ReactNode {
  const redraw = useForceUpdate();
  const others = guestTokens().flatMap((token) => {
    const holder = holderOf(token);
    return holder && token !== getToken() ? [{ ...holder, token }] : [];
  });
  if (others.length === 0) return null;
  const forget = async (id: string, name: string) =>
    (await ask(words.forgetWarning(name), words.forget)) && forgetGuest(id).then(redraw);
  return (
    <Section title={words.title}>
      <ul className="rows">
        {others.map(({ id, name, token }) => (
          <li key={id}>
            <Text flex={1} fw={600} truncate>
              {name}
            </Text>
            <Button variant="default" onClick={() => forget(id, name)}>
              {words.forget}
            </Button>
            <Button onClick={async () => (await mayLeave(words.resume)) && changeUser(token)}>{words.resume}</Button>
          </li>
        ))}
      </ul>
    </Section>
  );
}

export function Refused({ why }: { why: string }): ReactNode {
  return (
    <Page title={words.refused} isNarrow>
      <Text>{words.isKept}</Text>
      <Text size="sm" c="dimmed">
        {words.answer(why)}
      </Text>
      <Button variant="default" onClick={setTokenAside}>
        {words.setAside}
      </Button>
    </Page>
  );
}

/** Offers an account to a guest who has something to lose. */
export function KeepHistory(): ReactNode {
  const [isPutOff, setPutOff] = useSessionStorage({ key: "podium.accountPutOff", defaultValue: false });
  const [isGuest, from] = [useViewer()?.player.isGuest, useLocation().pathname];
  const viewer = useQuery(BelongingsDocument, { skip: !isGuest || isPutOff, fetchPolicy: "no-cache" }).data?.viewer;
  if (!viewer || !isGuest || isPutOff) return null;
  const lists = [viewer.organised, viewer.entered, viewer.played, viewer.recorded];
  if (viewer.memberships.length === 0 && lists.every(({ pageInfo }) => pageInfo.endCursor === null)) return null;
  const choices = (
    <>
      <Button variant="default" onClick={() => setPutOff(true)}>
        {t.common.notNow}
      </Button>
      <Button component={Link} to="/account" state={{ from }}>
        {t.account.create}
      </Button>
    </>
  );
  return (
    <Banner title={t.account.keep} action={choices}>
      {words.whyAccount}
    </Banner>
  );
}
