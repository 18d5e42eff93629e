import type { End } from "../../generated/judge";
import type { Conditions, Played } from "../judge/runtime";

/** What one run writes, and how it ends. The first end counts, and nothing is written after it. */
export class Capture {
  end?: End;
  readonly #started = performance.now();
  readonly #streams = { stdout: new Stream(), stderr: new Stream() };

  constructor(private readonly job: Conditions) {}

  /** As on an idle machine. */
  get milliseconds(): number {
    return (performance.now() - this.#started) / this.job.slowdown;
  }

  write(name: "stdout" | "stderr", bytes: Uint8Array): void {
    const stream = this.#streams[name];
    // One byte past the limit tells the core that there was more.
    if (!this.end) stream.push(bytes.subarray(0, this.job.limits.outputBytes + 1 - stream.length));
    if (this.#streams.stdout.length > this.job.limits.outputBytes) this.end ??= "TooMuchOutput";
  }

  /** Ends the run if it has taken too long, or this much memory is too much. */
  enforce(memoryBytes: number): void {
    if (memoryBytes > this.job.limits.megabytes * 2 ** 20) this.end ??= "OutOfMemory";
    if (this.milliseconds > this.job.limits.milliseconds) this.end ??= "OutOfTime";
  }

  finish(end: End): Played {
    const { stdout, stderr } = this.#streams;
    return {
      end: this.end ?? end,
      milliseconds: this.milliseconds,
      stdout: stdout.bytes(),
      stderr: stderr.bytes(),
    };
  }
}

export class Stream {
  length = 0;
  #buffer = new Uint8Array(256);

  push(bytes: Uint8Array): void {
    if (this.length + bytes.length > this.#buffer.length) {
      const larger = new Uint8Array(2 * (this.length + bytes.length));
      larger.set(this.#buffer);
      this.#buffer = larger;
    }
    this.#buffer.set(bytes, this.length);
    this.length += bytes.length;
  }

  bytes(): Uint8Array<ArrayBuffer> {
    return this.#buffer.slice(0, this.length);
  }
}
