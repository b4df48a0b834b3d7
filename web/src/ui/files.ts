import { complain } from "../api/errors";
import { authorization } from "../api/token";
import { t } from "../messages";
import { absolute } from "../page";

/** The same file at this page's origin, which may be another name for the server's public URL. */
export function here(url: string): string {
  const { pathname, search } = new URL(url);
  return new URL(pathname + search, absolute("/")).href;
}

/** One of the server's files, with the token. */
export async function fetchFile(url: string, name: string): Promise<File> {
  const response = await fetch(here(url), { headers: authorization() });
  if (!response.ok) throw new Error(response.statusText);
  const blob = await response.blob();
  return new File([blob], name, { type: blob.type });
}

export async function download(url: string, name: string): Promise<void> {
  await fetchFile(url, name).then(save, () => complain(t.common.noFile));
}

/** A copy in memory, so that an import stores what its dry run showed even if the file is saved again in the meantime. */
export async function snapshot(file: File): Promise<File> {
  return new File([await file.arrayBuffer()], file.name);
}

function save(file: File): void {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: file.name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
