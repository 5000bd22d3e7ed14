// What wasm-bindgen generates from src/web/mod.rs, as far as these scripts use it.

type Source = WebAssembly.Module | URL | Promise<Uint8Array>;

export default function init(options: { module_or_path: Source }): Promise<unknown>;
export function initSync(options: { module: WebAssembly.Module }): unknown;
export function start(chapter: string, language: string, spawn: () => Worker, fail: (cause: string) => void): void;
export function evaluate(chapter: string, address: string): Record<string, import("./echeancier.js").Result>;
export function work(
  name: string,
  experiment: Uint8Array,
  job: number,
  report: (fraction: number, outcome: Uint8Array) => void,
): Uint8Array;
