/** The files in what was dropped, with those inside folders. */

/** `path` begins with the name of the folder that was given, if one was. That of an empty folder ends in `/`. */
export interface GivenFile {
  readonly path: string;
  /** `null` for a folder, or if the browser would not open it. */
  readonly file: File | null;
}

/** Chromium cannot list an entry on a file:// page, and the other browsers have no handles. */
type Item = FileSystemEntry | FileSystemHandle;
type Dragged = DataTransferItem & { getAsFileSystemHandle?(): Promise<FileSystemHandle | null> };

export const givenFile = (file: File): GivenFile => ({ path: file.webkitRelativePath || file.name, file });

const isFolderHandle = (item: Item): item is FileSystemDirectoryHandle => "values" in item;
const isFileHandle = (item: Item): item is FileSystemFileHandle => "kind" in item && item.kind === "file";
const isFolderEntry = (item: Item): item is FileSystemDirectoryEntry => "createReader" in item;
const isFileEntry = (item: Item): item is FileSystemFileEntry => "file" in item;

async function itemsIn(folder: Item): Promise<Item[]> {
  const items: Item[] = [];
  if (isFolderHandle(folder)) for await (const item of folder.values()) items.push(item);
  if (!isFolderEntry(folder)) return items;
  // A reader gives some of the entries at a time.
  for (const reader = folder.createReader(); ;) {
    const more = await new Promise<Item[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (more.length === 0) return items;
    items.push(...more);
  }
}

async function filesUnder(item: Item, folder: string): Promise<GivenFile[]> {
  const path = folder + item.name;
  try {
    if (isFileHandle(item)) return [{ path, file: await item.getFile() }];
    if (isFileEntry(item)) return [{ path, file: await new Promise((resolve, reject) => item.file(resolve, reject)) }];
    const found = await Promise.all((await itemsIn(item)).map((each) => filesUnder(each, `${path}/`)));
    return found.length > 0 ? found.flat() : [{ path: `${path}/`, file: null }];
  } catch {
    return [{ path, file: null }];
  }
}

/** The items can be read only while the event lasts, so all are taken before anything is awaited. */
export async function filesDropped({ items }: DataTransfer): Promise<GivenFile[]> {
  const taken = Array.from(items, async (item: Dragged) => {
    const entry = item.webkitGetAsEntry();
    const file = item.getAsFile();
    if (entry?.isDirectory !== true) return file === null ? [] : [givenFile(file)];
    return filesUnder((await item.getAsFileSystemHandle?.().catch(() => null)) ?? entry, "");
  });
  return (await Promise.all(taken)).flat();
}
