// The files in a drop or a picker, folders included.

export interface Given {
  name: string;
  /** Absent for a file or a folder that the browser would not hand over. */
  blob?: Blob;
  /** It lay in a folder, so it need not be a demo. */
  isFound: boolean;
}

/** What only Chromium has. */
type Dragged = DataTransferItem & { getAsFileSystemHandle?(): Promise<Folder | null> };
type Folder = FileSystemDirectoryHandle & { values(): AsyncIterable<Folder | FileSystemFileHandle> };

/** Of a folder, such as the game's own, only these are read. */
const WANTED = /\.(dem|dat|bsp|zip|rar|7z|gz|bz2)$/i;

const byName = (files: Given[]) =>
  files.sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
const isWanted = (file: Given) => !file.isFound || WANTED.test(file.name);
const withheld = (name: string): Given[] => [{ name, isFound: true }];

export function picked(files: Iterable<File>): Given[] {
  const given = (file: File) => ({
    name: file.webkitRelativePath || file.name,
    blob: file,
    isFound: Boolean(file.webkitRelativePath),
  });
  return byName([...files].map(given).filter(isWanted));
}

async function inHandle(handle: Folder | FileSystemFileHandle, name: string): Promise<Given[]> {
  if (handle.kind === "file")
    return WANTED.test(name) ? [{ name, blob: await handle.getFile(), isFound: true }] : [];
  const lists = [];
  for await (const child of handle.values()) {
    const path = `${name}/${child.name}`;
    lists.push(inHandle(child, path).catch(() => withheld(path)));
  }
  return (await Promise.all(lists)).flat();
}

async function inEntry(entry: FileSystemEntry): Promise<Given[]> {
  const name = entry.fullPath.slice(1);
  try {
    if (entry.isFile) {
      if (!WANTED.test(name)) return [];
      const blob = await new Promise<File>((...outcomes) => (entry as FileSystemFileEntry).file(...outcomes));
      return [{ name, blob, isFound: true }];
    }
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    const files: Given[] = [];
    for (;;) {
      // A folder comes a hundred entries at a time.
      const entries = await new Promise<FileSystemEntry[]>((...outcomes) => reader.readEntries(...outcomes));
      if (entries.length === 0) return files;
      files.push(...(await Promise.all(entries.map(inEntry))).flat());
    }
  } catch {
    return withheld(name);
  }
}

/** It must be called during the drop, after which the items are empty. */
export async function dropped(transfer: DataTransfer): Promise<Given[]> {
  const read = (item: Dragged) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (!entry?.isDirectory) return file ? picked([file]) : [];
    // Chromium lists no entries for a page that was opened from a disk, and gives no handle on some folders.
    const listed = item.getAsFileSystemHandle?.().then((handle) => inHandle(handle!, entry.name));
    return listed?.catch(() => inEntry(entry)) ?? inEntry(entry);
  };
  return byName((await Promise.all([...transfer.items].map(read))).flat());
}
