import { useInterval } from "@mantine/hooks";
import { type ReactNode, useState } from "react";
import { serverNow } from "../api/clock";
import { formatDuration } from "./format";

export function Countdown({ to }: { to: string }): ReactNode {
  const [now, setNow] = useState(() => serverNow());
  useInterval(() => setNow(serverNow()), 250, { autoInvoke: true });
  return (
    <span role="timer" className="figures">
      {formatDuration(Math.max(0, Math.ceil((Date.parse(to) - now) / 1000)))}
    </span>
  );
}
