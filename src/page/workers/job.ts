/** Work for a script of `workers/`, which is loaded only then. To replace an unfinished order, stop it first. */
export class Job<Order, News> {
  readonly #script: URL;
  #worker: Worker | undefined;

  constructor(name: "grade" | "write") {
    this.#script = new URL(`${name}-worker.js`, import.meta.url);
  }

  /** `hear` gets null if the worker could not be loaded, or broke down. */
  start(order: Order, hear: (news: News | null) => void): void {
    this.#worker ??= new Worker(this.#script);
    this.#worker.onmessage = ({ data }) => hear(data);
    this.#worker.onerror = () => {
      this.stop();
      hear(null);
    };
    this.#worker.postMessage(order);
  }

  stop(): void {
    if (this.#worker) Object.assign(this.#worker, { onmessage: null, onerror: null }).terminate();
    this.#worker = undefined;
  }
}
