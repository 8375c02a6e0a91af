/** Work for a script of `workers/`, which is loaded only then. A job has one order at a time. */
export class Job<Order, News> {
  readonly #script: URL;
  #worker: Worker | undefined;

  constructor(name: "grade" | "write") {
    this.#script = new URL(`${name}-worker.js`, import.meta.url);
  }

  /** `hear` gets null if the worker could not be loaded, or broke down. */
  start(order: Order, hear: (news: News | null) => void): void {
    this.stop();
    const worker = new Worker(this.#script);
    const tell = (news: News | null): unknown => worker === this.#worker && hear(news);
    worker.addEventListener("message", ({ data }) => tell(data));
    worker.addEventListener("error", () => tell(null));
    worker.postMessage(order);
    this.#worker = worker;
  }

  stop(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
  }
}
