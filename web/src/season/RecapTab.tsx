import { useQuery } from "@apollo/client/react";
import { Stack } from "@mantine/core";
import type { ReactNode } from "react";
import { SeasonRecapDocument } from "../api/generated";
import { Blocks } from "../recap/Blocks";
import { Sharing } from "../recap/Sharing";
import { t } from "../messages";
import { Empty } from "../ui/Empty";
import { Loaded } from "../ui/Loaded";
import { useSeason } from "./context";

export function SeasonRecapTab(): ReactNode {
  const { id, name } = useSeason();
  return (
    <Stack w="100%" maw={440} mx="auto">
      <Loaded result={useQuery(SeasonRecapDocument, { variables: { id } })} pick={(data) => data.season}>
        {({ recap }) =>
          recap ? (
            <>
              <Blocks blocks={recap.blocks} />
              <Sharing title={name} cardUrl={recap.cardUrl} />
            </>
          ) : (
            <Empty>{t.season.noRecap}</Empty>
          )
        }
      </Loaded>
    </Stack>
  );
}
