import type { Versioned } from "@orrery/event-store";

/** Something that changes and can be watched: a stream, or rows with a revision. */
export interface Source<Value> {
  /** Unique within the service. */
  readonly topic: string;
  /** Asked every two seconds for as long as anyone watches, so it should be cheap. */
  version(): Promise<number>;
  read(): Promise<Versioned<Value>>;
  /** Every change is told with `changed`. A replica that has no other to hear from then asks far less often. */
  readonly isAnnounced?: boolean;
}

/** Called when a watch begins, and never for a snapshot. What it returns is called when the watch ends. */
type OnWatch = () => () => void;

/** What one viewer may see of a source. `render` may throw a refusal, which also ends a watch. */
export class View<Response> {
  readonly source: Source<unknown>;
  readonly render: (value: unknown) => Response | Promise<Response>;
  readonly onWatch: OnWatch | undefined;

  private constructor(
    source: Source<unknown>,
    render: (value: unknown) => Response | Promise<Response>,
    onWatch?: OnWatch,
  ) {
    this.onWatch = onWatch;
    this.source = source;
    this.render = render;
  }

  static of<Value, Response>(
    source: Source<Value>,
    render: (value: Value) => Response | Promise<Response>,
  ): View<Response> {
    return new View(source, render as (value: unknown) => Response);
  }

  async current(): Promise<Response> {
    return this.render((await this.source.read()).value);
  }

  map<Mapped>(change: (response: Response) => Mapped): View<Mapped> {
    const render = (value: unknown): Mapped | Promise<Mapped> => {
      const response = this.render(value);
      return response instanceof Promise ? response.then(change) : change(response);
    };
    return new View(this.source, render, this.onWatch);
  }

  whileWatched(onWatch: OnWatch): View<Response> {
    return new View(this.source, this.render, onWatch);
  }
}
