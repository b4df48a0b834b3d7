import { useQuery } from "@apollo/client/react";
import { NativeSelect } from "@mantine/core";
import { notifications } from "@mantine/notifications";
import type { ReactNode } from "react";
import { BadgeAwardDocument, BadgeRevokeDocument, BadgesDocument, TeamsDocument } from "../api/generated";
import { useAction } from "../api/useAction";
import { t } from "../messages";
import { type Fields, Form } from "../ui/Form";
import { joinWithDots } from "../ui/format";
import { Loaded } from "../ui/Loaded";

/** Lets an organiser give one of a tournament's players a badge, or take back one that was given by hand. */
export function AwardBadge({ tournamentId: id }: { tournamentId: string }): ReactNode {
  const teams = useQuery(TeamsDocument, { variables: { id } }).data?.tournament?.teams ?? [];
  const [award] = useAction(BadgeAwardDocument);
  const [revoke] = useAction(BadgeRevokeDocument);
  const players = teams.flatMap((team) =>
    team.players.map(({ id, name }) => ({ value: id, label: joinWithDots(name, name !== team.name && team.name) })),
  );
  async function submit({ text, has }: Fields): Promise<void> {
    const variables = { id, playerId: text("playerId"), key: text("key") };
    const isRevoking = has("secondarySubmit");
    if (await (isRevoking ? revoke(variables) : award(variables)))
      notifications.show({ message: isRevoking ? t.badge.revoked : t.badge.awarded });
  }
  return (
    <Loaded result={useQuery(BadgesDocument)} pick={(data) => data.badges}>
      {(badges) => (
        <Form submit={t.badge.award} secondarySubmit={t.badge.revoke} onSubmit={submit}>
          <NativeSelect
            name="playerId"
            label={t.badge.player}
            required
            withAsterisk={false}
            data={[{ value: "", label: "" }, ...players]}
          />
          <NativeSelect
            name="key"
            label={t.badge.one}
            data={badges
              // The badges that can't be earned by results come first.
              .toSorted((a, b) => Number(a.figure !== null) - Number(b.figure !== null))
              .map(({ key, emoji, name }) => ({ value: key, label: `${emoji} ${name}` }))}
          />
        </Form>
      )}
    </Loaded>
  );
}
