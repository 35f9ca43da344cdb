// Reads the file that `pack` in craps_learn/site/packages.py writes.
import type { FileSystem, Files } from "./pyodide";

const NEWLINE = 10;

export async function fetchPackages(url: string): Promise<Files> {
  const response = await fetch(url);
  if (!response.ok || !response.body) throw new Error(`packages.bin: status ${response.status}`);
  const stream = response.body.pipeThrough(new DecompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  let end = bytes.indexOf(NEWLINE) + 1;
  const index: [string, number][] = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  return index.map(([name, size]) => {
    end += size;
    return [`/${name}`, bytes.subarray(end - size, end)];
  });
}

export function unpack(files: Files, fs: FileSystem, root: string): void {
  let made = "";
  for (const [path, content] of files) {
    const folder = root + path.slice(0, path.lastIndexOf("/"));
    if (folder !== made) fs.mkdirTree(folder);
    made = folder;
    fs.writeFile(root + path, content, { canOwn: true });
  }
}
