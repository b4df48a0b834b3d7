import { defineConfig } from "vite";

export default defineConfig({
  // The server gives each page a <base>, so Podium can live under any path.
  base: "./",
  build: {
    chunkSizeWarningLimit: 1500,
    reportCompressedSize: false,
    license: { fileName: "static/licences.md" },
    rolldownOptions: {
      // Libraries mark their components with "use client", which means nothing without a server.
      onwarn: (warning, warn) => warning.code !== "MODULE_LEVEL_DIRECTIVE" && warn(warning),
      input: { app: "index.html", graphiql: "graphiql.html", worker: "src/worker/main.ts" },
      // The service worker needs a fixed URL, and must be at the root to control every page.
      output: { entryFileNames: ({ name }) => (name === "worker" ? "worker.js" : "assets/[name]-[hash].js") },
    },
  },
  server: { host: "127.0.0.1", proxy: { "/graphql": { target: "http://127.0.0.1:4000", ws: true } } },
});
