// Hands the user a file that was made in the page.

const FOREVER = 60_000; // milliseconds: long enough for any browser to have started the download

export function download(filename, contents, type) {
  const href = URL.createObjectURL(new Blob([contents], { type }));
  Object.assign(document.createElement("a"), { href, download: filename }).click();
  setTimeout(() => URL.revokeObjectURL(href), FOREVER);
}
