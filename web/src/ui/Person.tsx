import { Anchor, Avatar, type AvatarProps, Group } from "@mantine/core";
import type { ReactNode } from "react";
import { Link } from "react-router";
import type { PersonFragment } from "../api/generated";

/** A player's or a team's picture. It is hidden from screen readers, because the name is always beside it. */
export function ProfilePicture({
  of,
  size = 32,
}: {
  of: { name: string; avatarUrl: string | null };
  size?: AvatarProps["size"];
}): ReactNode {
  const colours = ["blue", "teal", "grape", "orange", "cyan", "pink", "lime"];
  return (
    <Avatar
      aria-hidden
      src={of.avatarUrl}
      name={of.name.replace(/[\p{P}<>]/gu, "")}
      alt=""
      size={size}
      color="initials"
      allowedInitialsColors={colours}
      imageProps={{ referrerPolicy: "no-referrer" }}
    />
  );
}

export function Person({ player }: { player: PersonFragment }): ReactNode {
  return (
    <Group gap="xs" wrap="nowrap" miw={0}>
      <ProfilePicture of={player} />
      <Anchor component={Link} to={`/players/${player.id}`} c="bright" fw={500} truncate>
        {player.name}
      </Anchor>
    </Group>
  );
}
