// Hands something to the reader, as a file or on the clipboard.

/**
 * @param {string} name
 * @param {BlobPart} content
 */
export function download(name, content) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  // Safari reads it only once the reader has agreed.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * @param {string} text
 * @param {Element} box Its `.status` says how it went.
 */
export async function copy(text, box) {
  const status = /** @type {HTMLElement} */ (box.querySelector(".status"));
  try {
    await navigator.clipboard.writeText(text);
    status.textContent = status.dataset.copied ?? "";
  } catch {
    status.textContent = status.dataset.refused ?? "";
  }
}

addEventListener("download", (event) => {
  const [name, text] = /** @type {CustomEvent<[string, string]>} */ (event).detail;
  download(name, text);
});
