import { showError } from "../api/errors";
import { authorization } from "../api/token";
import { t } from "../messages";
import { absoluteUrl } from "../page";

/** Moves one of the server's URLs to this page's origin, which may be a different address from the public URL. */
export function sameOriginUrl(url: string): string {
  const { pathname, search } = new URL(url);
  return new URL(pathname + search, absoluteUrl("/")).href;
}

/** Fetches one of the server's files, sending the token with the request. */
export async function fetchFile(url: string, name: string): Promise<File> {
  const response = await fetch(sameOriginUrl(url), { headers: authorization() });
  if (!response.ok) throw new Error(response.statusText);
  const blob = await response.blob();
  return new File([blob], name, { type: blob.type });
}

export async function download(url: string, name: string): Promise<void> {
  await fetchFile(url, name).then(save, () => showError(t.general.noFile));
}

/** Copies a file into memory, so that an import stores what its dry run showed even if the file changes on disk. */
export async function copyToMemory(file: File): Promise<File> {
  return new File([await file.arrayBuffer()], file.name);
}

function save(file: File): void {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: file.name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
