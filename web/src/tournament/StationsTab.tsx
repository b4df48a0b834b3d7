import { useQuery } from "@apollo/client/react";
import { Stack, TextInput } from "@mantine/core";
import type { ReactNode } from "react";
import { AddStationsDocument, AssignStationsDocument, StationsDocument } from "../api/generated";
import { useAction } from "../api/useAction";
import { t } from "../messages";
import { ActionButton } from "../ui/ActionButton";
import { Empty } from "../ui/Empty";
import { Form } from "../ui/Form";
import { Loaded } from "../ui/Loaded";
import { Section } from "../ui/Page";
import { useTournament } from "./context";
import { MatchButton } from "./MatchCard";
import { StationCard } from "./StationCard";

export function StationsTab(): ReactNode {
  const { id, status, viewerCanOrganise } = useTournament();
  const [add] = useAction(AddStationsDocument);
  const fill = viewerCanOrganise && status === "RUNNING" && (
    <ActionButton mutation={AssignStationsDocument} variables={{ id }}>
      {t.station.fill}
    </ActionButton>
  );
  return (
    <Loaded result={useQuery(StationsDocument, { variables: { id } })} pick={(data) => data.tournament}>
      {({ stations, playableMatches }) => (
        <>
          <Section title={t.tournament.tabs.stations} aside={stations.length > 0 && fill}>
            {stations.length === 0 && <Empty>{t.station.none}</Empty>}
            <div className="tiles">
              {stations.map((station) => (
                <StationCard key={station.id} station={station} />
              ))}
            </div>
            {viewerCanOrganise && (
              <Stack maw={560}>
                <Form
                  isInline
                  resetsOnSuccess
                  submit={t.general.add}
                  onSubmit={(fields) =>
                    add({
                      id,
                      names: fields
                        .text("names")
                        .split(",")
                        .filter((name) => name.trim()),
                    })
                  }
                >
                  <TextInput
                    name="names"
                    label={t.station.add}
                    placeholder={t.station.example}
                    required
                    withAsterisk={false}
                  />
                </Form>
              </Stack>
            )}
          </Section>
          <Section title={t.station.playable}>
            {playableMatches.length === 0 && <Empty>{t.station.nonePlayable}</Empty>}
            <div className="tiles">
              {playableMatches.map((match) => (
                <MatchButton key={match.id} match={match} />
              ))}
            </div>
          </Section>
        </>
      )}
    </Loaded>
  );
}
