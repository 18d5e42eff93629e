// A language's large files. The page keeps them, as a private window's cache may not, and a check
// starts several workers.
import type { Files, Progress } from "./runtime";
import { failure, LOAD_ERROR } from "./thread";

/** From packing.ts: for each runtime, where each of its files is and how large. */
declare const PACKED: Record<string, Record<string, { path: string; size: number }> | undefined>;

const kept = new Map<string, Promise<Files>>();

export function download(
  runtime: string,
  onProgress: (progress: Progress) => void,
  signal: AbortSignal,
): Promise<Files> {
  const wanted = Object.entries(PACKED[runtime] ?? {});
  const total = wanted.reduce((sum, [, { size }]) => sum + size, 0);
  let done = 0;
  const fetchWhole = async ([name, { path, size }]: (typeof wanted)[number]) => {
    const response = await fetch(path, { signal });
    const chunks: BlobPart[] = [];
    const write = (chunk: Uint8Array<ArrayBuffer>) => {
      chunks.push(chunk);
      onProgress({ stage: "downloading", share: (done += chunk.length) / total });
    };
    // Not into a `Response`: Firefox would report a stopped download as an uncaught error.
    await response.body?.pipeTo(new WritableStream({ write }));
    const blob = new Blob(chunks);
    // An error's page, or a network's page for signing in, must not be kept.
    if (!response.ok || blob.size !== size) throw new Error(`${name}: ${response.status}`);
    return [name, blob] as const;
  };
  const fetchAll = async () => {
    try {
      const files = Object.fromEntries(await Promise.all(wanted.map(fetchWhole)));
      if (total) onProgress({ stage: "starting" });
      return files;
    } catch (error) {
      kept.delete(runtime);
      throw failure(LOAD_ERROR, error);
    }
  };
  const files = kept.get(runtime) ?? fetchAll();
  kept.set(runtime, files);
  return files;
}
