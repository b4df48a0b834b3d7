import { useQuery } from "@apollo/client/react";
import { Card, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { useHasToken } from "../api/connection";
import { ViewerDocument } from "../api/generated";
import { Loaded, Loading } from "../ui/Loaded";
import { NameForm } from "./askForName";

/** Shows its children to a player, and asks a visitor for a name, saying `why`. */
export function SignedIn({ why, children }: { why: string; children: ReactNode }): ReactNode {
  const hasToken = useHasToken();
  const result = useQuery(ViewerDocument, { fetchPolicy: "cache-first", skip: !hasToken });
  if (hasToken)
    return (
      <Loaded result={result} pick={(data) => data}>
        {({ viewer }) => (viewer ? children : <Loading />)}
      </Loaded>
    );
  return (
    <Card w="100%" maw={420} mx="auto" p="lg">
      <Text fw={600} mb="sm">
        {why}
      </Text>
      <NameForm />
    </Card>
  );
}
