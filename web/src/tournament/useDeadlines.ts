import { useInterval } from "@mantine/hooks";
import { useState } from "react";
import { serverNow } from "../api/clock";
import type { TournamentHeaderFragment as Header } from "../api/generated";

const TICK_MS = 500;
/** The time to assume until the server has reported its own. No deadline has passed by then. */
const LONG_AGO = "1970-01-01T00:00:00Z";

/** Returns the times at which registration or check-in opens or closes. No event announces them. */
export function deadlinesOf({ status, checkIn, registrationClosesAt }: Header): string[] {
  if (status !== "REGISTRATION") return [];
  return [checkIn?.opensAt, checkIn?.closesAt, registrationClosesAt].filter((time) => typeof time === "string");
}

/** Returns the header as the server would send it now, by opening and closing things as their times pass. */
export function useDeadlines(header: Header): Header {
  const deadlines = deadlinesOf(header);
  // Holding the latest deadline that has passed, and not the time, renders the page only when one passes.
  const [passed, setPassed] = useState(0);
  useInterval(
    () => {
      const now = deadlines.length > 0 ? serverNow(LONG_AGO) : 0;
      setPassed(Math.max(0, ...deadlines.map(Date.parse).filter((time) => time <= now)));
    },
    TICK_MS,
    { autoInvoke: true },
  );
  if (deadlines.length === 0) return header;

  const { checkIn, lfg, registrationClosesAt } = header;
  const hasPassed = (time: string | null) => time !== null && Date.parse(time) <= passed;
  return {
    ...header,
    isRegistrationOpen: header.isRegistrationOpen && !hasPassed(registrationClosesAt),
    lfg: { ...lfg, isOpen: lfg.isOpen && !hasPassed(registrationClosesAt) },
    checkIn: checkIn && {
      ...checkIn,
      isOpen: (checkIn.isOpen || hasPassed(checkIn.opensAt)) && !hasPassed(checkIn.closesAt),
    },
  };
}
