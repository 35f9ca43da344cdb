// Mends two faults in how JupyterLite's drive behaves as Python's file system.
import type { FileSystem } from "./pyodide";

const ENOENT = 44;
const FRESH_MS = 250;

interface Request {
  method: string;
  path: string;
  data?: { newPath?: string };
}

interface Drive {
  API: { lookup(path: string): { ok: boolean }; request(request: Request): unknown };
  node_ops: Record<"getattr" | "readdir" | "node", (nodeOrStream: object) => object>;
  realPath(node: object): string;
}

export function mendDrive(fs: FileSystem): void {
  const { mount } = fs;
  fs.mount = (type, options, mountpoint) => {
    if (mountpoint === "/drive") {
      forgetWhatHasGone(type as Drive, fs);
      askOnce(type as Drive);
    }
    return mount(type, options, mountpoint);
  };
}

/**
 * The drive never answers a question about a file that has gone, so Python would wait for ever.
 * And Python remembers every file that it has seen, even one deleted by another notebook.
 */
function forgetWhatHasGone(drive: Drive, fs: FileSystem): void {
  const operations = drive.node_ops;
  for (const name of ["getattr", "readdir"] as const) {
    const operation = operations[name];
    operations[name] = (asked) => {
      const node = operations.node(asked);
      if (drive.API.lookup(drive.realPath(node)).ok) return operation(asked);
      fs.destroyNode(node);
      throw new fs.ErrnoError(ENOENT);
    };
  }
}

/** Each question is a round trip to the page, and saving one file repeats several of them. */
function askOnce({ API }: Drive): void {
  const ask = API.request.bind(API);
  const known = new Map<string, { path: string; answer: object }>();
  let expires = 0;
  API.request = (request) => {
    const { method, path, data } = request;
    if (method === "get" || method === "readdir") return ask(request);
    if (method !== "lookup" && method !== "getattr") {
      const changed = [path, data?.newPath ?? path];
      for (const [key, each] of known) {
        if (changed.some((start) => each.path.startsWith(start))) known.delete(key);
      }
      return ask(request);
    }
    if (performance.now() > expires) {
      known.clear();
      expires = performance.now() + FRESH_MS;
    }
    const key = `${method} ${path}`;
    const found = known.get(key) ?? { path, answer: ask(request) as object };
    known.set(key, found);
    return found.answer;
  };
}
