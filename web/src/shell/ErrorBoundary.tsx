import { Alert, Button } from "@mantine/core";
import { Component, type ReactNode } from "react";
import { t } from "../messages";

/** Shows an error in place of a page that throws while rendering, so that the menu stays usable. */
export class ErrorBoundary extends Component<{ children: ReactNode }, { hasFailed: boolean }> {
  state = { hasFailed: false };

  static getDerivedStateFromError(): { hasFailed: boolean } {
    return { hasFailed: true };
  }

  render(): ReactNode {
    if (!this.state.hasFailed) return this.props.children;
    return (
      <Alert color="red" title={t.general.crashed}>
        <Button variant="default" size="xs" onClick={() => location.reload()}>
          {t.general.retry}
        </Button>
      </Alert>
    );
  }
}
