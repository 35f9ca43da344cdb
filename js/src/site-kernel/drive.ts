// JupyterLite's drive never answers a question about a file that has gone, so Python would wait
// for ever. Python remembers every file that it has seen: one that was replaced and then deleted,
// or deleted by another notebook or in the file list. So ask first whether it is still there.
import type { FileSystem } from "./pyodide";

const ENOENT = 44;

interface Drive {
  API: { lookup(path: string): { ok: boolean } };
  node_ops: { getattr(node: object): object; node(nodeOrStream: object): object };
  realPath(node: object): string;
}

export function guardDrive(fs: FileSystem): void {
  const { mount } = fs;
  fs.mount = (type, options, mountpoint) => {
    if (mountpoint === "/drive") forgetWhatHasGone(type as Drive, fs);
    return mount(type, options, mountpoint);
  };
}

function forgetWhatHasGone(drive: Drive, fs: FileSystem): void {
  const { getattr, node: nodeOf } = drive.node_ops;
  drive.node_ops.getattr = (asked) => {
    const node = nodeOf(asked);
    if (drive.API.lookup(drive.realPath(node)).ok) return getattr(asked);
    fs.destroyNode(node);
    throw new fs.ErrnoError(ENOENT);
  };
}
