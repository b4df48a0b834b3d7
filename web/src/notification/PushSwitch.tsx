import { CombinedGraphQLErrors } from "@apollo/client";
import { Switch } from "@mantine/core";
import { type ReactNode, useEffect, useState } from "react";
import { showError } from "../api/errors";
import { t } from "../messages";
import { CAN_PUSH, currentPush, startPush, stopPush } from "./push";

export function PushSwitch(): ReactNode {
  const [isOn, setOn] = useState(false);
  const readSubscription = () => currentPush().then((subscription) => setOn(subscription !== null));
  useEffect(() => void readSubscription(), []);
  const toggle = () =>
    (isOn ? stopPush() : startPush())
      .catch((error) => showError(CombinedGraphQLErrors.is(error) ? error.message : t.notification.pushRefused))
      .then(readSubscription);
  return (
    <Switch
      label={t.notification.push}
      description={!CAN_PUSH && t.notification.noPush}
      disabled={!CAN_PUSH}
      checked={isOn}
      onChange={toggle}
    />
  );
}
