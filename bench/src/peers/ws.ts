// A bare broadcast: each message goes, as it came, to every socket at the same path.

import { type WebSocket, WebSocketServer } from "ws";

const rooms = new Map<string | undefined, Set<WebSocket>>();

new WebSocketServer({ host: "127.0.0.1", port: Number(process.argv[2]) }).on("connection", (socket, { url }) => {
  const room = rooms.get(url) ?? new Set();
  rooms.set(url, room.add(socket));
  socket.on("close", () => room.delete(socket));
  socket.on("message", (message) => room.forEach((other) => other.send(message, { binary: false })));
});
