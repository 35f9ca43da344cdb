/** Have the browser save what Python sent. */
export function download(file: string, content: DataView): void {
  const href = URL.createObjectURL(new Blob([content as DataView<ArrayBuffer>]));
  const link = Object.assign(document.createElement("a"), { href, download: file });
  // VS Code saves a file only if it hears the click, so the link must be in the page.
  document.body.append(link);
  link.click();
  link.remove();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
