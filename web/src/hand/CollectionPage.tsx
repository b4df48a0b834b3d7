import { useQuery } from "@apollo/client/react";
import { Button, Stack, Text, TextInput } from "@mantine/core";
import type { ReactNode } from "react";
import { Link, useNavigate } from "react-router";
import {
  CollectionDeleteDocument,
  CollectionDocument,
  CollectionNameDocument,
  CollectionRenameDocument,
} from "../api/generated";
import { useAction } from "../api/useAction";
import { usePolledQuery } from "../api/usePolledQuery";
import { t } from "../messages";
import { ActionButton } from "../ui/ActionButton";
import { Empty } from "../ui/Empty";
import { type Fields, Form } from "../ui/Form";
import { joinWithDots } from "../ui/format";
import { Loaded } from "../ui/Loaded";
import { LoadMore } from "../ui/LoadMore";
import { Page } from "../ui/Page";
import { useRouteId } from "../ui/useRouteId";
import { formatSignedChips } from "./amounts";
import { HandTiles } from "./HandTiles";

export function CollectionPage(): ReactNode {
  const id = useRouteId();
  const navigate = useNavigate();
  const result = useQuery(CollectionDocument, { variables: { id } });
  const [rename] = useAction(CollectionRenameDocument);
  usePolledQuery(CollectionNameDocument, { id });
  const submit = async ({ isChanged, text }: Fields) => isChanged("name") && rename({ id, name: text("name") });
  return (
    <Loaded isPage result={result} pick={(data) => data.handCollection}>
      {({ name, handCount, net, hands }) => {
        const sums = net.flatMap((sum) => (sum.amount === null ? [] : formatSignedChips(sum, sum.amount))).join(", ");
        return (
          <Page
            title={name}
            aside={<Text c="dimmed">{joinWithDots(t.hand.count(handCount), sums && t.hand.net(sums))}</Text>}
          >
            <Button component={Link} to={`/hands?into=${id}`} w="fit-content">
              {t.hand.addFromLibrary}
            </Button>
            {handCount === 0 ? <Empty>{t.hand.emptyCollection}</Empty> : <HandTiles hands={hands.nodes} />}
            <LoadMore page={hands.pageInfo} result={result} />
            <Stack maw={560}>
              <Form isInline values={{ name }} submit={t.hand.rename} onSubmit={submit}>
                {(bind) => <TextInput {...bind("name")} label={t.hand.collectionName} required withAsterisk={false} />}
              </Form>
              <ActionButton
                variant="default"
                mutation={CollectionDeleteDocument}
                variables={{ id }}
                options={{ skipsRefetch: true }}
                confirm={t.hand.deleteCollectionWarning}
                onDone={() => navigate("/hands", { replace: true })}
              >
                {t.hand.deleteCollection}
              </ActionButton>
            </Stack>
          </Page>
        );
      }}
    </Loaded>
  );
}
