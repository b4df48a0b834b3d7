import { useQuery } from "@apollo/client/react";
import { Button } from "@mantine/core";
import type { ReactNode } from "react";
import { showError } from "../api/errors";
import { OidcProviderDocument } from "../api/generated";
import { t } from "../messages";
import { redirectToIssuer, type Purpose } from "./oidc";

/** A button that starts an OpenID Connect sign-in. It is hidden if the server has no issuer configured. */
export function OidcButton({ purpose }: { purpose: Purpose }): ReactNode {
  const provider = useQuery(OidcProviderDocument).data?.oidcProvider;
  if (!provider) return null;
  const { host } = new URL(provider.issuer);
  return (
    <Button
      variant="default"
      onClick={() => redirectToIssuer(provider, purpose).catch(() => showError(t.account.oidcFailed))}
    >
      {purpose === "link" ? t.account.linkTo(host) : t.account.signInAt(host)}
    </Button>
  );
}
