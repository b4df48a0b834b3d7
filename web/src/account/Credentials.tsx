import { useQuery } from "@apollo/client/react";
import { Button, Card, SegmentedControl, Stack, TextInput } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { useLocation } from "react-router";
import { complain } from "../api/errors";
import { AccountCreateDocument, AccountSignInDocument, OidcProviderDocument } from "../api/generated";
import { useAction } from "../api/useAction";
import { t } from "../messages";
import { ask } from "../ui/ask";
import { type Fields, Form } from "../ui/Form";
import { leaveForIssuer } from "./oidc";
import { changeUser } from "./session";

/** For a visitor, or for a player without a password, who keeps their history by making an account. */
export function Credentials({ isGuest }: { isGuest: boolean }): ReactNode {
  const [mode, setMode] = useState<"create" | "signIn">(isGuest ? "create" : "signIn");
  const [run] = useAction(mode === "create" ? AccountCreateDocument : AccountSignInDocument, { signsIn: true });
  // The page that asked who they are.
  const from: string | undefined = useLocation().state?.from;
  async function submit(fields: Fields): Promise<void> {
    if (isGuest && mode === "signIn" && !(await ask(t.account.guestIsLost, t.account.signIn))) return;
    const data = await run({ username: fields.text("username"), password: fields.text("password") });
    if (data?.auth) changeUser(data.auth.token, from);
  }
  const modes = (["signIn", "create"] as const).map((value) => ({ value, label: t.account[value] }));
  return (
    <Card p="md">
      <Stack>
        <SegmentedControl aria-label={t.account.title} data={modes} value={mode} onChange={setMode} />
        <Form submit={t.account[mode]} onSubmit={submit}>
          <TextInput
            name="username"
            label={t.account.username}
            autoComplete="username"
            autoCapitalize="none"
            required
            withAsterisk={false}
          />
          <TextInput
            name="password"
            type="password"
            label={t.account.password}
            autoComplete={mode === "create" ? "new-password" : "current-password"}
            required
            withAsterisk={false}
          />
        </Form>
      </Stack>
    </Card>
  );
}

/** Nothing, unless the server has an issuer. */
export function OidcButton({ links }: { links: boolean }): ReactNode {
  const provider = useQuery(OidcProviderDocument).data?.oidcProvider;
  if (!provider) return null;
  const { host } = new URL(provider.issuer);
  return (
    <Button
      variant="default"
      onClick={() => leaveForIssuer(provider, links).catch(() => complain(t.account.oidcFailed))}
    >
      {links ? t.account.linkTo(host) : t.account.signInAt(host)}
    </Button>
  );
}
