// Opens a model from a file, and saves it to one. To the lab, opening a file is the same as typing it.

const field = document.querySelector(".field[data-kind=model]");
const editor = field?.querySelector("textarea");
const picker = field?.querySelector("input");
const refusal = field?.querySelector(".file-problem");

picker?.addEventListener("change", async () => {
  const file = picker.files?.[0];
  if (!file || !editor) return;
  const text = file.size <= Number(picker.dataset.most) ? await file.text().catch(() => "") : "";
  // Otherwise the same file could not be opened twice.
  picker.value = "";
  refusal?.toggleAttribute("hidden", text !== "");
  if (text === "") return;
  editor.value = text;
  for (const name of ["input", "change"]) editor.dispatchEvent(new Event(name, { bubbles: true }));
});

editor?.addEventListener("input", () => refusal?.setAttribute("hidden", ""));

field?.querySelector(".save")?.addEventListener("click", () => {
  const link = document.createElement("a");
  link.href = `data:application/toml;charset=utf-8,${encodeURIComponent(editor?.value ?? "")}`;
  link.download = `${document.documentElement.dataset.chapter}.toml`;
  link.click();
});

export {};
