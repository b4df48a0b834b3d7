import { CombinedGraphQLErrors } from "@apollo/client";
import { Alert, Anchor } from "@mantine/core";
import { useModals } from "@mantine/modals";
import { type ReactNode, useEffect, useState } from "react";
import { Link } from "react-router";
import { client } from "../api/client";
import { problemOf } from "../api/errors";
import { OidcLinkDocument, OidcSignInDocument } from "../api/generated";
import { getToken, holderOf } from "../api/token";
import { t } from "../messages";
import { absolute } from "../page";
import { ask } from "../ui/askToConfirm";
import { Loading } from "../ui/Loaded";
import { Page } from "../ui/Page";
import { returnFromIssuer } from "./oidc";
import { askForProof } from "./reauthenticate";
import { changeUser, mayLeave } from "./session";

/**
 * The sign-in in progress. It is kept outside the component because an authorisation code can be used only once,
 * however often the page renders.
 */
let finishing: Promise<void> | undefined;

async function finish(): Promise<void> {
  // The issuer sends the browser back here after signing out, too.
  if (!location.search) return location.replace(absolute("/"));
  const proof = await returnFromIssuer();
  if (!proof) throw new Error();
  const { purpose, ...variables } = proof;
  const send = () => client.mutate({ mutation: purpose === "link" ? OidcLinkDocument : OidcSignInDocument, variables });
  const { data } = await send().catch(async (error) => {
    if (problemOf(error).code === "PROOF_REQUIRED" && (await askForProof())) return send();
    throw error;
  });
  const { token } = data!.auth!;
  const [before, after] = [holderOf(getToken()), holderOf(token)];
  const isWanted =
    !before ||
    before.id === after?.id ||
    ((await ask(t.account.otherPlayer(before, after?.name ?? ""), t.account.signIn)) &&
      (await mayLeave(t.account.signIn)));
  changeUser(isWanted ? token : getToken(), "/account");
}

export function OidcPage(): ReactNode {
  const [problem, setProblem] = useState<string>();
  const isAsking = useModals().modals.length > 0;
  useEffect(() => {
    (finishing ??= finish()).catch((error) =>
      setProblem(CombinedGraphQLErrors.is(error) ? error.message : t.account.oidcFailed),
    );
  }, []);
  return (
    <Page title={t.account.signIn} isNarrow>
      {problem ? (
        <Alert color="red" title={problem}>
          <Anchor component={Link} to="/account">
            {t.common.retry}
          </Anchor>
        </Alert>
      ) : (
        !isAsking && <Loading />
      )}
    </Page>
  );
}
