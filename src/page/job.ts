/** Work for a `worker.ts`, which is loaded only then. To replace an unfinished request, stop it first. */
export class Job<Request, Answer> {
  readonly #script: URL;
  #worker: Worker | undefined;

  constructor(name: "grade" | "write") {
    this.#script = new URL(`${name}-worker.js`, import.meta.url);
  }

  /** `hear` gets null if the worker could not be loaded, or broke down. */
  start(request: Request, hear: (answer: Answer | null) => void): void {
    this.#worker ??= new Worker(this.#script);
    this.#worker.onmessage = ({ data }) => hear(data);
    this.#worker.onerror = () => {
      this.stop();
      hear(null);
    };
    this.#worker.postMessage(request);
  }

  stop(): void {
    if (this.#worker) Object.assign(this.#worker, { onmessage: null, onerror: null }).terminate();
    this.#worker = undefined;
  }
}
