import { useQuery } from "@apollo/client/react";
import { Button, Group, Stack } from "@mantine/core";
import { Download, Share2 } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { useParams } from "react-router";
import { SignedIn } from "../account/SignedIn";
import { complain } from "../api/errors";
import { PlayerRecapDocument, TournamentRecapDocument } from "../api/generated";
import { t } from "../messages";
import { useTournament } from "../tournament/context";
import { CopyLink } from "../ui/CopyLink";
import { fetchFile, save } from "../ui/files";
import { Loaded } from "../ui/Loaded";
import { Blocks } from "./Blocks";

const FILE_NAME = "podium-recap.png";

export function RecapTab(): ReactNode {
  const { playerId } = useParams();
  return (
    <Stack w="100%" maw={440} mx="auto">
      <SignedIn why={t.recap.needsName}>{playerId ? <Own key={playerId} playerId={playerId} /> : <Overall />}</SignedIn>
    </Stack>
  );
}

function Overall(): ReactNode {
  return (
    <Loaded
      result={useQuery(TournamentRecapDocument, { variables: { id: useTournament().id } })}
      pick={(data) => data.recap}
    >
      {({ blocks, cardUrl }) => (
        <>
          <Blocks blocks={blocks} />
          <Sharing cardUrl={cardUrl} />
        </>
      )}
    </Loaded>
  );
}

function Own({ playerId }: { playerId: string }): ReactNode {
  return (
    <Loaded
      result={useQuery(PlayerRecapDocument, { variables: { id: useTournament().id, playerId } })}
      pick={({ recap, player }) => recap && { ...recap, player }}
    >
      {({ blocks, cardUrl, player }) => (
        <>
          <Blocks blocks={blocks} player={player && "name" in player ? player : undefined} />
          <Sharing cardUrl={cardUrl} />
        </>
      )}
    </Loaded>
  );
}

function Sharing({ cardUrl }: { cardUrl: string }): ReactNode {
  const { name } = useTournament();
  // A browser shares only straight after a tap, so where it can, the picture is fetched beforehand.
  const [picture, setPicture] = useState<File>();
  useEffect(() => {
    if ("canShare" in navigator) fetchFile(cardUrl, FILE_NAME).then(setPicture, () => {});
  }, [cardUrl]);
  const share = (files: File[]) => navigator.share({ files, title: name, url: location.href }).catch(() => {});
  const download = () => fetchFile(cardUrl, FILE_NAME).then(save, () => complain(t.common.noFile));
  return (
    <>
      <Group grow>
        {picture && navigator.canShare({ files: [picture] }) && (
          <Button leftSection={<Share2 size={16} />} onClick={() => share([picture])}>
            {t.recap.share}
          </Button>
        )}
        <Button variant="default" leftSection={<Download size={16} />} onClick={download}>
          {t.recap.download}
        </Button>
      </Group>
      <CopyLink label={t.recap.link} url={location.href} />
    </>
  );
}
