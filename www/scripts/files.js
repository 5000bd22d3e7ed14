// Opens a model from a file, and saves it to one. Opening is the same as typing, unless the lab has a
// control named `open`, through which it checks the file first.

const field = document.querySelector(".field[data-kind=model]");
const editor = field?.querySelector(".editor textarea");
const receiver = field?.querySelector("textarea");
const picker = field?.querySelector("input");
const refusal = field?.querySelector(".file-problem");
const save = field?.querySelector("button");

/**
 * Unlike `file.text()`, a request honours the encoding that an XML file declares.
 *
 * @param {File} file
 * @returns {Promise<string>} Empty if it cannot be read.
 */
const read = (file) =>
  new Promise((resolve) => {
    const [request, url] = [new XMLHttpRequest(), URL.createObjectURL(file)];
    request.addEventListener("loadend", () => {
      URL.revokeObjectURL(url);
      resolve(request.responseText);
    });
    request.open("GET", url);
    request.overrideMimeType("text/xml");
    request.send();
  });

picker?.addEventListener("change", async () => {
  const file = picker.files?.[0];
  if (!file || !receiver) return;
  const text = file.size <= Number(picker.dataset.most) ? await read(file) : "";
  // Otherwise the same file could not be opened twice.
  picker.value = "";
  refusal?.toggleAttribute("hidden", text !== "");
  if (text === "") return;
  receiver.value = text;
  for (const name of ["input", "change"]) receiver.dispatchEvent(new Event(name, { bubbles: true }));
});

editor?.addEventListener("input", () => refusal?.setAttribute("hidden", ""));

save?.addEventListener("click", () => {
  if (!(editor instanceof HTMLTextAreaElement)) return;
  const link = document.createElement("a");
  link.href = `data:application/octet-stream,${encodeURIComponent(editor.value)}`;
  link.download = `${document.documentElement.dataset.chapter}.${save.value}`;
  link.click();
});

export {};
