/** Have the browser save what Python sent. */
export function download(file: string, content: DataView): void {
  const href = URL.createObjectURL(new Blob([content as DataView<ArrayBuffer>]));
  Object.assign(document.createElement("a"), { href, download: file }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
