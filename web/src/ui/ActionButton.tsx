import type { OperationVariables, TypedDocumentNode } from "@apollo/client";
import { Button, type ButtonProps } from "@mantine/core";
import { type ReactNode, useEffect, useRef } from "react";
import { type ActionOptions, useAction } from "../api/useAction";
import { ask } from "./askToConfirm";

/** A mutation behind a control, whose label is `children`. */
export interface Press<Data, Variables> {
  mutation: TypedDocumentNode<Data, Variables>;
  variables: NoInfer<Variables>;
  options?: ActionOptions<NoInfer<Variables>>;
  /** A question to put first. */
  confirm?: string;
  onDone?: (data: Data) => void;
  children: string;
}

export function usePress<Data, Variables extends OperationVariables>(
  props: Press<Data, Variables>,
): [() => Promise<void>, boolean] {
  const [run, isBusy] = useAction(props.mutation, props.options);
  const latest = useRef(props);
  useEffect(() => void (latest.current = props));
  async function press(): Promise<void> {
    // What was asked may have changed while the question was open. It is then asked again.
    let shown = props;
    while (shown.confirm) {
      if (!(await ask(shown.confirm, shown.children))) return;
      if (latest.current.confirm === shown.confirm) break;
      shown = latest.current;
    }
    const data = await run(shown.variables);
    if (data) props.onDone?.(data);
  }
  return [press, isBusy];
}

export function ActionButton<Data, Variables extends OperationVariables>(
  props: Press<Data, Variables> & ButtonProps & { "aria-label"?: string },
): ReactNode {
  const { mutation, variables, options, confirm, onDone, ...button } = props;
  const [press, isBusy] = usePress({ mutation, variables, options, confirm, onDone, children: props.children });
  return <Button {...button} loading={isBusy} onClick={press} />;
}
