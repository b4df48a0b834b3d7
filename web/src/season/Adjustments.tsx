import { useQuery } from "@apollo/client/react";
import { Box, Button, Modal, Stack, Text, TextInput } from "@mantine/core";
import { type ReactNode, useState } from "react";
import {
  type PlayerNameFragment,
  type SeasonAdjustmentFragment,
  SeasonAdjustmentsDocument,
  SeasonAdjustPointsDocument,
  SeasonRemoveAdjustmentDocument,
} from "../api/generated";
import { useAction } from "../api/useAction";
import { DirectorySearch } from "../club/directory/DirectorySearch";
import { t } from "../messages";
import { signed } from "../messages/general";
import { Empty } from "../ui/Empty";
import { type Fields, Form } from "../ui/Form";
import { formatDate, joinWithDots } from "../ui/format";
import { Loaded } from "../ui/Loaded";
import { ActionItem, OptionsMenu } from "../ui/OptionsMenu";
import { PointsChange, readPointsChange } from "../ui/PointsChange";
import { Step } from "../ui/Step";
import { useSeason } from "./context";

const messages = t.season.adjustments;

/** Lists a season's adjustments, and lets staff make one for anyone in the club's directory. */
export function Adjustments(): ReactNode {
  const { id, club } = useSeason();
  const [dialog, setDialog] = useState<{ player?: PlayerNameFragment }>();
  const close = () => setDialog(undefined);
  return (
    <>
      <Loaded
        result={useQuery(SeasonAdjustmentsDocument, { variables: { id } })}
        pick={(data) => data.season?.adjustments}
      >
        {(adjustments) =>
          adjustments.length === 0 ? (
            <Empty>{messages.none}</Empty>
          ) : (
            <ul className="rows">
              {adjustments.map((adjustment) => (
                <AdjustmentRow key={adjustment.id} adjustment={adjustment} showsPlayer />
              ))}
            </ul>
          )
        }
      </Loaded>
      <Button variant="default" onClick={() => setDialog({})}>
        {t.stage.adjust}
      </Button>
      <Modal
        opened={dialog !== undefined}
        onClose={close}
        title={dialog?.player ? messages.of(dialog.player.name) : t.stage.adjust}
      >
        {dialog?.player ? (
          <AdjustForm player={dialog.player} onDone={close} onBack={() => setDialog({})} />
        ) : (
          <Stack gap="sm">
            <DirectorySearch
              clubId={club.id}
              onPick={({ player, name }) => setDialog({ player: { ...player, name } })}
            />
          </Stack>
        )}
      </Modal>
    </>
  );
}

export function AdjustmentRow(props: { adjustment: SeasonAdjustmentFragment; showsPlayer?: boolean }): ReactNode {
  const { id, isStaff } = useSeason();
  const { id: adjustmentId, player, points, reason, createdAt } = props.adjustment;
  return (
    <li>
      <Box flex={1} miw={0}>
        <Text>{reason}</Text>
        <Text size="sm" c="dimmed">
          {joinWithDots(props.showsPlayer && player.name, formatDate(createdAt))}
        </Text>
      </Box>
      {isStaff && (
        <OptionsMenu of={reason}>
          <ActionItem
            mutation={SeasonRemoveAdjustmentDocument}
            variables={{ id, adjustmentId }}
            confirm={messages.removeWarning(player.name, points, reason)}
          >
            {t.general.remove}
          </ActionItem>
        </OptionsMenu>
      )}
      <Text fw={700} className="figures">
        {signed(points)}
      </Text>
    </li>
  );
}

export function AdjustForm(props: { player: PlayerNameFragment; onDone: () => void; onBack: () => void }): ReactNode {
  const { id } = useSeason();
  const [adjust] = useAction(SeasonAdjustPointsDocument);
  async function submit(fields: Fields): Promise<void> {
    const change = { points: readPointsChange(fields), reason: fields.text("reason") };
    if (await adjust({ id, playerId: props.player.id, ...change })) props.onDone();
  }
  return (
    <Step>
      <Form submit={t.general.save} onSubmit={submit}>
        <PointsChange />
        <TextInput
          name="reason"
          label={t.stage.reason}
          description={messages.reasonHint}
          required
          withAsterisk={false}
        />
      </Form>
      <Button variant="default" onClick={props.onBack}>
        {t.general.back}
      </Button>
    </Step>
  );
}
