import { Card, SegmentedControl, Stack, TextInput } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { useLocation } from "react-router";
import { AccountCreateDocument, AccountSignInDocument } from "../api/generated";
import { useAction } from "../api/useAction";
import { getToken } from "../api/token";
import { t } from "../messages";
import { askToConfirm } from "../ui/askToConfirm";
import { type Fields, Form } from "../ui/Form";
import { changeUser, confirmLosingDrafts } from "./session";

/** Signs in or creates an account. A player who has no password keeps their history by creating an account. */
export function SignInForm({ isGuest }: { isGuest: boolean }): ReactNode {
  const [mode, setMode] = useState<"create" | "signIn">(getToken() ? "create" : "signIn");
  const [run] = useAction(mode === "create" ? AccountCreateDocument : AccountSignInDocument, { signsIn: true });
  // The path to return to after signing in.
  const from: string | undefined = useLocation().state?.from;
  async function submit(fields: Fields): Promise<void> {
    if (mode === "signIn" && isGuest && !(await askToConfirm(t.account.guestIsSetAside, t.account.signIn))) return;
    if (mode === "signIn" && !(await confirmLosingDrafts(t.account.signIn))) return;
    const name = fields.text("name") || undefined;
    const data = await run({ username: fields.text("username"), password: fields.text("password"), name });
    if (data?.auth) changeUser(data.auth.token, from);
  }
  const modes = (["signIn", "create"] as const).map((value) => ({ value, label: t.account[value] }));
  return (
    <Card p="md">
      <Stack>
        <SegmentedControl aria-label={t.account.title} data={modes} value={mode} onChange={setMode} />
        <Form submit={t.account[mode]} onSubmit={submit}>
          {mode === "create" && !getToken() && (
            <TextInput
              name="name"
              label={t.account.name}
              description={t.account.nameIsPublic}
              autoComplete="nickname"
              required
              withAsterisk={false}
            />
          )}
          <TextInput
            name="username"
            label={t.account.username}
            description={mode === "create" && t.account.usernameIsPrivate}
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
