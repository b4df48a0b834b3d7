// The HTTP side of a phone's browser. It asks for compressed responses, and leaves decompressing them to its caller.

import { once } from "node:events";
import { Agent, type IncomingMessage, request } from "node:http";
import { finished } from "node:stream/promises";
import { gunzipSync } from "node:zlib";

/** Browsers offer Brotli only over HTTPS, and a venue's own server has plain HTTP. */
const ENCODINGS = "gzip, deflate";

/** Returns the text of a body, which is either plain text or compressed by gzip. */
export function textOf(body: Buffer): string {
  const isGzip = body[0] === 0x1f && body[1] === 0x8b;
  return (isGzip ? gunzipSync(body) : body).toString();
}

export class Browser {
  private readonly agent = new Agent({ keepAlive: true });

  constructor(private readonly address: string) {}

  async page(path: string): Promise<Buffer> {
    return this.send("GET", path, { accept: "text/html" }).then(bodyOf);
  }

  /** Downloads a file without keeping it. It fails if the file is cut short. */
  async asset(path: string): Promise<void> {
    const response = await this.send("GET", path, { accept: "*/*" });
    await finished(response.resume());
  }

  async graphql(json: string): Promise<Buffer> {
    const accept = "application/graphql-response+json,application/json;q=0.9";
    return this.send("POST", "/graphql", { accept, "content-type": "application/json" }, json).then(bodyOf);
  }

  private async send(
    method: string,
    path: string,
    wanted: Record<string, string>,
    body?: string,
  ): Promise<IncomingMessage> {
    const headers = { ...wanted, "accept-encoding": ENCODINGS };
    const sent = request(`http://${this.address}${path}`, { method, headers, agent: this.agent });
    const [response] = (await once(sent.end(body), "response")) as [IncomingMessage];
    if (response.statusCode === 200) return response;
    throw new Error(`status ${response.statusCode} ${textOf(await bodyOf(response))}`);
  }
}

async function bodyOf(response: IncomingMessage): Promise<Buffer> {
  const chunks: Buffer[] = [];
  await finished(response.on("data", (chunk) => chunks.push(chunk)));
  return Buffer.concat(chunks);
}

/** Returns the paths of the scripts and style sheets that a page loads at once. */
export function entryAssets(html: string): string[] {
  const links = html.matchAll(/<(?:script|link)\b[^>]*\b(?:src|href)="\.?(\/assets\/[^"]+)"/g);
  return [...links].map(([, path]) => path);
}
