// Thin GraphQL clients. They share two cores with the server, so they do as little as they can.

import { once } from "node:events";
import { Agent, type IncomingMessage, request } from "node:http";
import { json } from "node:stream/consumers";
import WebSocket from "ws";

const agent = new Agent({ keepAlive: true, timeout: 60_000 });

interface Result<T> {
  data: T;
  errors?: unknown;
}

function dataOf<T>({ data, errors }: Result<T>): T {
  if (errors) throw new Error(JSON.stringify(errors));
  return data;
}

/** Sends an operation over HTTP, and returns the values of its root fields. */
export async function postFields<T>(address: string, query: string, variables = {}, token?: string): Promise<T[]> {
  const headers = { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) };
  const sent = request(`http://${address}/graphql`, { method: "POST", headers, agent });
  const [response] = (await once(sent.end(JSON.stringify({ query, variables })), "response")) as [IncomingMessage];
  return Object.values(dataOf((await json(response)) as Result<Record<string, T>>));
}

/** Sends an operation over HTTP, and returns the value of its only root field. */
export async function post<T>(address: string, query: string, variables = {}, token?: string): Promise<T> {
  return (await postFields<T>(address, query, variables, token))[0];
}

/** Does what `post` does, and uploads `file` as the variable `$file`. */
export async function upload<T>(
  address: string,
  query: string,
  variables: object,
  file: File,
  token: string,
): Promise<T> {
  const body = new FormData();
  body.set("operations", JSON.stringify({ query, variables: { ...variables, file: null } }));
  body.set("map", JSON.stringify({ 0: ["variables.file"] }));
  body.set("0", file);
  const headers = { authorization: `Bearer ${token}` };
  const response = await fetch(`http://${address}/graphql`, { method: "POST", headers, body });
  return Object.values(dataOf((await response.json()) as Result<Record<string, T>>))[0];
}

/** A `graphql-transport-ws` connection. Any error on it ends the benchmark. */
export class Socket {
  private readonly listeners = new Map<string, (data: never) => void>();
  private count = 0;
  /** The total size of the messages that have arrived. */
  bytesReceived = 0;

  private constructor(private readonly socket: WebSocket) {
    socket.on("message", (text: Buffer) => {
      this.bytesReceived += text.length;
      const { type, id, payload } = JSON.parse(text.toString());
      if (type === "error") throw new Error(JSON.stringify(payload));
      if (type === "complete") this.listeners.delete(id);
      if (type === "next") this.listeners.get(id)?.(dataOf<never>(payload));
    });
  }

  static async open(address: string, token?: string): Promise<Socket> {
    const socket = await openWebSocket(`ws://${address}/graphql`, "graphql-transport-ws");
    socket.send(JSON.stringify({ type: "connection_init", payload: { authorization: token && `Bearer ${token}` } }));
    await once(socket, "message");
    return new Socket(socket);
  }

  /** Starts an operation, and returns a function that ends it. */
  send<T>(query: string, variables: object, onMessage: (data: T) => void = () => {}): () => void {
    const id = String(++this.count);
    this.listeners.set(id, onMessage);
    this.socket.send(JSON.stringify({ id, type: "subscribe", payload: { query, variables } }));
    return () => {
      this.listeners.delete(id);
      this.socket.send(JSON.stringify({ id, type: "complete" }));
    };
  }

  close(): void {
    disconnect(this.socket);
  }
}

/** Opens a WebSocket that the server is not expected to close. */
export async function openWebSocket(
  url: string,
  protocol?: string,
  onMessage?: (text: string) => void,
): Promise<WebSocket> {
  const socket = new WebSocket(url, protocol, { perMessageDeflate: false, skipUTF8Validation: true });
  socket.on("close", (code, reason) => {
    throw new Error(`${url} was closed with ${code} ${reason}`);
  });
  if (onMessage) socket.on("message", (text) => onMessage(text.toString()));
  await once(socket, "open");
  return socket;
}

export function disconnect(socket: WebSocket): void {
  socket.removeAllListeners("close").terminate();
}
