import { useQuery } from "@apollo/client/react";
import { Card, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { ViewerDocument } from "../api/generated";
import { Loaded } from "../ui/Loaded";
import { NameForm } from "./askForName";

/** Shows its children to a player, and asks a visitor for a name, saying `why`. */
export function SignedIn({ why, children }: { why: string; children: ReactNode }): ReactNode {
  return (
    <Loaded result={useQuery(ViewerDocument, { fetchPolicy: "cache-first" })} pick={(data) => data}>
      {({ viewer }) =>
        viewer ? (
          children
        ) : (
          <Card w="100%" maw={420} mx="auto" p="lg">
            <Text fw={600} mb="sm">
              {why}
            </Text>
            <NameForm />
          </Card>
        )
      }
    </Loaded>
  );
}
