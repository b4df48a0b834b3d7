import { Select, Text } from "@mantine/core";
import { Search } from "lucide-react";
import { type ReactNode, useState } from "react";
import { flushSync } from "react-dom";
import { t } from "../messages";
import { type Team, teamsNamed } from "./findTeam";
import classes from "./TeamFinder.module.css";

/** This many teams can be scanned by eye, so they get no search box. */
const MAX_WITHOUT_FINDER = 16;
const MAX_SUGGESTIONS = 6;
/** The time that a phone's keyboard takes to close, and that the items around the mark take to be drawn. */
const SETTLE_MS = 300;

/** The props of the element that a search has found. `TeamFinder` scrolls to the element that has them. */
export const FOUND = { className: classes.found, "aria-current": true, tabIndex: -1 };

/** Marks a match's card if a search has found it. */
export function Marked({ isFound, children }: { isFound: boolean; children: ReactNode }): ReactNode {
  return isFound ? <div {...FOUND}>{children}</div> : children;
}

interface Props {
  teams: Team[];
  /** Must lead to one element being drawn with the `FOUND` props. */
  onFind: (teamId: string) => void;
  /** Says where the last search ended. */
  result?: string;
}

/** A search box that suggests teams by name, and takes the user to the one that they choose. */
export function TeamFinder({ teams, onFind, result }: Props): ReactNode {
  const [search, setSearch] = useState("");
  if (teams.length <= MAX_WITHOUT_FINDER) return null;
  const suggestions = teamsNamed(teams, search).slice(0, MAX_SUGGESTIONS);
  const isUnknown = search.trim() !== "" && suggestions.length === 0;

  function find(teamId: string): void {
    flushSync(() => onFind(teamId));
    const found = document.querySelector<HTMLElement>(`.${classes.found}`);
    const scroll = () => found?.scrollIntoView({ block: "center", inline: "nearest" });
    (found?.querySelector<HTMLElement>(":scope > button") ?? found)?.focus({ preventScroll: true });
    scroll();
    setTimeout(scroll, SETTLE_MS);
  }

  return (
    <div className={classes.finder}>
      <Select
        searchable
        selectFirstOptionOnChange
        maw={360}
        comboboxProps={{ withinPortal: false }}
        classNames={{ option: classes.option }}
        aria-label={t.match.findTeam}
        placeholder={t.match.findTeam}
        autoCorrect="off"
        spellCheck={false}
        leftSection={<Search size={16} />}
        rightSection={<></>}
        value={null}
        searchValue={search}
        onSearchChange={setSearch}
        data={suggestions.map(({ id, name }) => ({ value: id, label: name }))}
        filter={({ options }) => options}
        onOptionSubmit={find}
      />
      <Text role="status" size="sm" c={isUnknown ? undefined : "dimmed"} mt={isUnknown || result ? 4 : 0}>
        {isUnknown ? t.match.noSuchTeam : result}
      </Text>
    </div>
  );
}
