/** Files on their way from the user's computer to Python. */

import type { Ask, Setup } from "./protocol";

export type Named = [name: string, file: File];

const MOST_DROPPED = 5000;

/** What was dropped, with the files inside any folder. */
export async function dropped(transfer: DataTransfer, accept: string): Promise<Named[]> {
  // The browser empties the list as soon as the event is over, so it is read before any wait.
  const items = [...transfer.items].map(
    (item) => [item.webkitGetAsEntry(), item.getAsFile()] as const,
  );
  const found: Named[] = [];
  const suffixes = accept.split(",");

  async function walk(folder: FileSystemDirectoryEntry, path: string): Promise<void> {
    const reader = folder.createReader();
    const next = () => new Promise<FileSystemEntry[]>((ok, no) => reader.readEntries(ok, no));
    for (let some = await next(); some.length && found.length <= MOST_DROPPED; some = await next())
      for (const entry of some.filter(({ name }) => !/^(\.|~\$|__MACOSX)/.test(name))) {
        const name = path + entry.name;
        if (entry.isDirectory) await walk(entry as FileSystemDirectoryEntry, `${name}/`);
        else if (suffixes.some((suffix) => name.toLowerCase().endsWith(suffix)))
          found.push([
            name,
            await new Promise((ok, no) => (entry as FileSystemFileEntry).file(ok, no)),
          ]);
      }
  }

  for (const [entry, file] of items) {
    if (entry?.isDirectory) await walk(entry as FileSystemDirectoryEntry, "");
    else if (file) found.push([file.name, file]);
  }
  return found.sort(([a], [b]) => a.localeCompare(b, "en", { numeric: true }));
}

/** Send each file in turn. One that fails is complained of, and does not stop the rest. */
export async function upload(
  files: Named[],
  { most, too_large }: Setup,
  ask: Ask,
  complain: (words: string) => void,
): Promise<void> {
  for (const [name, file] of files) {
    const base64 = file.size > most ? null : await encoded(file);
    if (base64 !== null) await ask({ do: "upload", name, base64 });
    else if (file.size > most) complain(too_large.replace("{}", () => name));
    else complain(`${name} could not be opened. Close any program that has it, and try again.`);
  }
  await ask({ do: "uploaded" });
}

function encoded(file: File): Promise<string | null> {
  return new Promise((done) => {
    const reader = new FileReader();
    reader.onload = () => done(String(reader.result).split("base64,")[1] ?? "");
    reader.onerror = () => done(null);
    reader.readAsDataURL(file);
  });
}
