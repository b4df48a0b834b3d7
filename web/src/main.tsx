import "@mantine/core/styles.css";
import "@mantine/notifications/styles.css";
import "./shell/global.css";

import { ApolloProvider } from "@apollo/client/react";
import { MantineProvider } from "@mantine/core";
import { ModalsProvider } from "@mantine/modals";
import { Notifications } from "@mantine/notifications";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { BrowserRouter } from "react-router";
import { client } from "./api/client";
import { startDraftSync } from "./hand/sync";
import { absoluteUrl, BASE_PATH, STYLE_NONCE } from "./page";
import { Routes } from "./shell/Routes";
import { theme, variables } from "./shell/theme";

// Browsers have no service workers over plain http, and Vite's development server doesn't build the worker.
if (import.meta.env.PROD && self === top) navigator.serviceWorker?.register(absoluteUrl("/worker.js")).catch(() => {});
startDraftSync();

createRoot(document.getElementById("root")!).render(
  <StrictMode>
    <ApolloProvider client={client}>
      <MantineProvider
        theme={theme}
        cssVariablesResolver={variables}
        forceColorScheme="dark"
        getStyleNonce={() => STYLE_NONCE}
      >
        <BrowserRouter basename={BASE_PATH}>
          <ModalsProvider modalProps={{ zIndex: 250 }}>
            <Routes />
            <Notifications position="top-left" limit={3} />
          </ModalsProvider>
        </BrowserRouter>
      </MantineProvider>
    </ApolloProvider>
  </StrictMode>,
);
