// The files in a drop or a picker, folders included.
import type { Given } from "./library";

/** Of a folder, such as the game's own, only these are read. */
const WANTED = /\.(dem|dat|bsp|zip|rar|7z|gz|bz2)$/i;

const byName = (files: Given[]) =>
  files.sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
const isWanted = (file: Given) => !file.isFound || WANTED.test(file.name);

export function picked(files: Iterable<File>): Given[] {
  const given = (file: File) => ({
    name: file.webkitRelativePath || file.name,
    blob: file,
    isFound: Boolean(file.webkitRelativePath),
  });
  return byName([...files].map(given).filter(isWanted));
}

async function inside(entry: FileSystemEntry): Promise<Given[]> {
  if (entry.isFile) {
    if (!WANTED.test(entry.name)) return [];
    const blob = await new Promise<File>((...outcomes) => (entry as FileSystemFileEntry).file(...outcomes));
    return [{ name: entry.fullPath.slice(1), blob, isFound: true }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const files: Given[] = [];
  for (;;) {
    // A folder comes a hundred entries at a time.
    const entries = await new Promise<FileSystemEntry[]>((...outcomes) => reader.readEntries(...outcomes));
    if (entries.length === 0) return files;
    files.push(...(await Promise.all(entries.map(inside))).flat());
  }
}

/** `unread` is told of a folder that the browser would not list. */
export async function dropped(transfer: DataTransfer, unread: (name: string) => void): Promise<Given[]> {
  const read = (item: DataTransferItem) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (entry?.isDirectory) return inside(entry).catch(() => (unread(entry.name), []));
    return file ? picked([file]) : [];
  };
  return byName((await Promise.all([...transfer.items].map(read))).flat());
}
