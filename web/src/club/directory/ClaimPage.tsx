import { useQuery } from "@apollo/client/react";
import { Text } from "@mantine/core";
import type { ReactNode } from "react";
import { useLocation, useNavigate } from "react-router";
import { DirectoryClaimDocument, DirectoryClaimRedeemDocument } from "../../api/generated";
import { t } from "../../messages";
import { ActionButton } from "../../ui/ActionButton";
import { Empty } from "../../ui/Empty";
import { Loaded } from "../../ui/Loaded";
import { Page } from "../../ui/Page";

export function ClaimPage(): ReactNode {
  const variables = { code: useLocation().hash.slice(1) };
  const navigate = useNavigate();
  return (
    <Page title={t.directory.claim} isNarrow>
      <Loaded result={useQuery(DirectoryClaimDocument, { variables })} pick={(data) => data}>
        {({ directoryClaimPreview: entry }) =>
          entry ? (
            <>
              <Text>{t.directory.claimOffer(entry.name, entry.club.name)}</Text>
              <ActionButton
                mutation={DirectoryClaimRedeemDocument}
                variables={variables}
                options={{ skipsRefetch: true }}
                onDone={() => navigate("/clubs", { replace: true })}
              >
                {t.directory.claim}
              </ActionButton>
            </>
          ) : (
            <Empty>{t.directory.linkIsUsed}</Empty>
          )
        }
      </Loaded>
    </Page>
  );
}
