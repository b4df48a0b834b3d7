import { CombinedGraphQLErrors } from "@apollo/client";
import { Alert, Anchor } from "@mantine/core";
import { useModals } from "@mantine/modals";
import { type ReactNode, useEffect, useState } from "react";
import { Link } from "react-router";
import { client } from "../api/client";
import { toApiError } from "../api/errors";
import { OidcLinkDocument, OidcSignInDocument } from "../api/generated";
import { getToken, tokenOwner } from "../api/token";
import { t } from "../messages";
import { absoluteUrl } from "../page";
import { askToConfirm } from "../ui/askToConfirm";
import { Loading } from "../ui/Loaded";
import { Page } from "../ui/Page";
import { handleIssuerCallback } from "./oidc";
import { reauthenticate } from "./reauthenticate";
import { changeUser, confirmLosingDrafts } from "./session";

/**
 * The sign-in in progress. It is kept outside the component because an authorisation code can be used only once,
 * however often the page renders.
 */
let signInPromise: Promise<void> | undefined;

async function finishSignIn(): Promise<void> {
  // The issuer sends the browser back here after signing out, too.
  if (!location.search) return location.replace(absoluteUrl("/"));
  const identity = await handleIssuerCallback();
  if (!identity) throw new Error();
  const { purpose, ...variables } = identity;
  const send = () => client.mutate({ mutation: purpose === "link" ? OidcLinkDocument : OidcSignInDocument, variables });
  const { data } = await send().catch(async (error) => {
    if (toApiError(error).code === "PROOF_REQUIRED" && (await reauthenticate())) return send();
    throw error;
  });
  const { token } = data!.auth!;
  const before = tokenOwner(getToken());
  const after = tokenOwner(token);
  const isWanted =
    !before ||
    before.id === after?.id ||
    ((await askToConfirm(t.account.otherPlayer(before, after?.name ?? ""), t.account.signIn)) &&
      (await confirmLosingDrafts(t.account.signIn)));
  changeUser(isWanted ? token : getToken(), "/account");
}

export function OidcPage(): ReactNode {
  const [errorMessage, setErrorMessage] = useState<string>();
  const isAsking = useModals().modals.length > 0;
  useEffect(() => {
    (signInPromise ??= finishSignIn()).catch((error) =>
      setErrorMessage(CombinedGraphQLErrors.is(error) ? error.message : t.account.oidcFailed),
    );
  }, []);
  return (
    <Page title={t.account.signIn} isNarrow>
      {errorMessage ? (
        <Alert color="red" title={errorMessage}>
          <Anchor component={Link} to="/account">
            {t.general.retry}
          </Anchor>
        </Alert>
      ) : (
        !isAsking && <Loading />
      )}
    </Page>
  );
}
