import { useQuery } from "@apollo/client/react";
import { Button, type ComboboxItem, NativeSelect, Text } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { TeamReplaceDocument, type TeamRowFragment, WhoHasPlayedDocument } from "../../api/generated";
import { useAction } from "../../api/useAction";
import { t } from "../../messages";
import { Form } from "../../ui/Form";
import { Loaded } from "../../ui/Loaded";
import { useTournament } from "../context";
import type { TypedTeam } from "./typedTeam";

/** Offers a latecomer for whom there is no room the place of a team that has not played. */
export function TakeAPlace({ team, onDone }: { team: TypedTeam; onDone: () => void }): ReactNode {
  const { id } = useTournament();
  const [replace] = useAction(TeamReplaceDocument);
  return (
    <Loaded
      result={useQuery(WhoHasPlayedDocument, { variables: { id }, fetchPolicy: "no-cache" })}
      pick={(data) => data.tournament?.teams.filter((it) => !it.hasPlayed)}
    >
      {(unplayed) =>
        unplayed.length === 0 ? (
          <>
            <Text>{t.team.late.allHavePlayed}</Text>
            <Button component={Link} to={`/tournaments/${id}`} variant="default">
              {t.team.late.toMatches}
            </Button>
          </>
        ) : (
          <Form
            submit={t.team.replace}
            onSubmit={async (fields) => (await replace({ id: fields.text("id"), team })) && onDone()}
          >
            <NativeSelect
              name="id"
              label={t.team.late.takesPlaceOf(team.name)}
              description={t.team.late.takesPlaceHint}
              required
              withAsterisk={false}
              data={[{ value: "", label: "" }, ...unplayed.map(optionFor)]}
            />
          </Form>
        )
      }
    </Loaded>
  );
}

function optionFor({ id, name, departure }: Pick<TeamRowFragment, "id" | "name" | "departure">): ComboboxItem {
  return { value: id, label: departure ? t.team.late.hasLeft(name) : name };
}
