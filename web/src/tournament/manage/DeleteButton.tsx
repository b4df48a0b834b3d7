import { useQuery } from "@apollo/client/react";
import { Button, Modal, Stack, Text, TextInput } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { useNavigate } from "react-router";
import { TournamentDeleteDocument, WhoHasPlayedDocument } from "../../api/generated";
import { t } from "../../messages";
import { ActionButton } from "../../ui/ActionButton";
import { Loaded } from "../../ui/Loaded";
import { useTournament } from "../context";

const messages = t.tournament.deleting;

export function DeleteButton(): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button variant="default" onClick={() => setOpen(true)}>
        {messages.open}
      </Button>
      {isOpen && (
        <Modal opened onClose={() => setOpen(false)} title={t.general.sure}>
          <Confirmation />
        </Modal>
      )}
    </>
  );
}

/** A tournament that has results is deleted only once its name has been typed. */
function Confirmation(): ReactNode {
  const { id, name, status } = useTournament();
  const [typed, setTyped] = useState("");
  const navigate = useNavigate();
  // A phone's keyboard may add a space, change a letter's case or curl an apostrophe.
  const plain = (text: string) => text.trim().toLowerCase().replace(/[‘’]/g, "'");
  return (
    <Loaded
      result={useQuery(WhoHasPlayedDocument, { variables: { id }, fetchPolicy: "no-cache" })}
      pick={({ tournament }) => status === "COMPLETE" || tournament?.teams.some((team) => team.hasPlayed)}
    >
      {(hasResults) => (
        <Stack>
          <Text>{hasResults ? messages.warningWithResults(name) : messages.warning(name)}</Text>
          {hasResults && (
            <TextInput label={messages.typeName} value={typed} onChange={(event) => setTyped(event.target.value)} />
          )}
          <ActionButton
            disabled={hasResults && plain(typed) !== plain(name)}
            mutation={TournamentDeleteDocument}
            variables={{ id }}
            options={{ skipsRefetch: true }}
            onDone={() => navigate("/tournaments", { replace: true })}
          >
            {messages.confirm}
          </ActionButton>
        </Stack>
      )}
    </Loaded>
  );
}
