import { CombinedGraphQLErrors } from "@apollo/client";
import { Alert, Anchor } from "@mantine/core";
import { type ReactNode, useEffect, useState } from "react";
import { Link } from "react-router";
import { client } from "../api/client";
import { OidcLinkDocument, OidcSignInDocument } from "../api/generated";
import { t } from "../messages";
import { Loading } from "../ui/Loaded";
import { Page } from "../ui/Page";
import { returnFromIssuer } from "./oidc";
import { changeUser } from "./session";

/** A code can be used once, however often the page is drawn. */
let finishing: Promise<void> | undefined;

async function finish(): Promise<void> {
  const proof = await returnFromIssuer();
  if (!proof) throw new Error();
  const { links, ...variables } = proof;
  const { data } = await client.mutate({ mutation: links ? OidcLinkDocument : OidcSignInDocument, variables });
  changeUser(data!.auth!.token, "/account");
}

export function OidcPage(): ReactNode {
  const [problem, setProblem] = useState<string>();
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
        <Loading />
      )}
    </Page>
  );
}
