import "graphiql/style.css";
import "./page.css";

import { createGraphiQLFetcher } from "@graphiql/toolkit";
import { GraphiQL } from "graphiql";
import { createRoot } from "react-dom/client";
import { API_URL, SOCKET_URL } from "../page";

const fetcher = createGraphiQLFetcher({ url: API_URL, subscriptionUrl: SOCKET_URL, enableIncrementalDelivery: false });

createRoot(document.getElementById("root")!).render(<GraphiQL fetcher={fetcher} />);
