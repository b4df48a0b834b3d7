import type { OperationVariables, TypedDocumentNode } from "@apollo/client";
import { Button, type ButtonProps } from "@mantine/core";
import { type ReactNode, useEffect, useRef } from "react";
import { type ActionOptions, useAction } from "../api/useAction";
import { askToConfirm } from "./askToConfirm";

/** The props of a button or a menu item that runs a mutation. `children` is the label. */
export interface ActionProps<Data, Variables> {
  mutation: TypedDocumentNode<Data, Variables>;
  variables: NoInfer<Variables>;
  options?: ActionOptions<NoInfer<Variables>>;
  /** A question that the user must confirm before the mutation runs. */
  confirm?: string;
  onDone?: (data: Data) => void;
  children: string;
}

export function useActionHandler<Data, Variables extends OperationVariables>(
  props: ActionProps<Data, Variables>,
): [() => Promise<void>, boolean] {
  const [run, isBusy] = useAction(props.mutation, props.options);
  const latest = useRef(props);
  useEffect(() => void (latest.current = props));
  async function press(): Promise<void> {
    // The question may change while its dialog is open, as a sum to pay does. The new question is then asked too.
    let shown = props;
    while (shown.confirm) {
      if (!(await askToConfirm(shown.confirm, shown.children))) return;
      if (latest.current.confirm === shown.confirm) break;
      shown = latest.current;
    }
    const data = await run(shown.variables);
    if (data) props.onDone?.(data);
  }
  return [press, isBusy];
}

export function ActionButton<Data, Variables extends OperationVariables>(
  props: ActionProps<Data, Variables> & ButtonProps & { "aria-label"?: string },
): ReactNode {
  const { mutation, variables, options, confirm, onDone, ...button } = props;
  const [press, isBusy] = useActionHandler({ mutation, variables, options, confirm, onDone, children: props.children });
  return <Button {...button} loading={isBusy} onClick={press} />;
}
