import type { OperationVariables } from "@apollo/client";
import { ActionIcon, Menu } from "@mantine/core";
import { Ellipsis } from "lucide-react";
import type { ReactNode } from "react";
import { t } from "../messages";
import { type ActionProps, useActionHandler } from "./ActionButton";

/** A "…" menu of actions. `of` names what they act on, for the button's accessible label. */
export function OptionsMenu({ of, children }: { of: string; children: ReactNode }): ReactNode {
  return (
    <Menu position="bottom-end">
      <Menu.Target>
        <ActionIcon variant="subtle" color="gray" size="lg" flex="none" aria-label={t.general.optionsFor(of)}>
          <Ellipsis size={18} />
        </ActionIcon>
      </Menu.Target>
      <Menu.Dropdown>{children}</Menu.Dropdown>
    </Menu>
  );
}

export function ActionItem<Data, Variables extends OperationVariables>(props: ActionProps<Data, Variables>): ReactNode {
  const [press] = useActionHandler(props);
  return <Menu.Item onClick={press}>{props.children}</Menu.Item>;
}
