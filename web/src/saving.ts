// Files and pictures that leave the page, for the disk or the clipboard.

/** A demo's name without its folders and ending, and with nothing that a file system would read as more. */
export function fileStem(name: string): string {
  const file = name.replace(/^.*[/\\]/, "");
  // A server puts the player's Steam ID into a replay's name.
  const base = file
    .replace(/_?\d+_[01]_(\d{4,}|\d+(?=_(pure|pro|noob)))(?=.*\.dat)/i, "")
    .replace(/\.(dem|dat)(\.\w+)?$/i, "");
  return base.replace(/[<>:"|?*\p{C}]/gu, "_").slice(0, 100) || "demo";
}

export function save(blob: Blob, name: string) {
  const link = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(blob),
    download: name,
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Firefox can since 127. */
export const canCopy = () => "ClipboardItem" in window && "clipboard" in navigator;

/** Safari allows this only during the click, so it takes the picture before that is drawn. */
export async function copy(png: Promise<Blob>) {
  await navigator.clipboard.write([new ClipboardItem({ "image/png": png })]);
}

export function blank(width: number, height: number): CanvasRenderingContext2D {
  return Object.assign(document.createElement("canvas"), { width, height }).getContext("2d")!;
}

export function pngOf(canvas: HTMLCanvasElement): Promise<Blob> {
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error()))),
  );
}

export async function pngOfImage(url: string): Promise<Blob> {
  const image = Object.assign(new Image(), { src: url });
  await image.decode();
  const context = blank(image.naturalWidth, image.naturalHeight);
  context.drawImage(image, 0, 0);
  return pngOf(context.canvas);
}

export function pngOfSvg(bytes: Uint8Array<ArrayBuffer>): Promise<Blob> {
  const url = URL.createObjectURL(new Blob([bytes], { type: "image/svg+xml" }));
  return pngOfImage(url).finally(() => URL.revokeObjectURL(url));
}
