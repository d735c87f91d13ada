// The parts of JupyterLab that this extension uses.

type SharedModules = Record<string, Record<string, { get(): Promise<() => object> }>>;

interface Window {
  _JUPYTERLAB: Record<string, object>;
}

interface Signal<T> {
  connect(slot: (sender: unknown, value: T) => void): boolean;
  disconnect(slot: (sender: unknown, value: T) => void): boolean;
}

interface Widget {
  id: string;
  node: HTMLElement;
  isDisposed: boolean;
  disposed: Signal<void>;
  dispose(): void;
  toggleClass(name: string, on: boolean): boolean;
}

interface Output {
  output_type: string;
  data?: Record<string, unknown>;
}

interface Cell extends Widget {
  model: {
    id: string;
    type: "code" | "markdown" | "raw";
    executionCount?: number | null;
    sharedModel: { getSource(): string; setSource(source: string): void };
    getMetadata(key: "tags"): unknown;
    setMetadata(key: "tags", tags: string[]): void;
    toJSON(): { attachments?: Record<string, Record<string, string>> };
    outputs?: { toJSON(): Output[]; fromJSON(outputs: Output[]): void };
  };
}

interface CodeCell extends Cell {
  initializeState(): CodeCell;
}

interface RenderMime {
  latexTypesetter: { typeset(node: HTMLElement): void | Promise<void> } | null;
  createModel(options: { data: Record<string, string> }): object;
  createRenderer(kind: string): Widget & { renderModel(model: object): Promise<void> };
}

interface Kernel {
  requestExecute(content: { code: string; silent: boolean; stop_on_error: boolean }): {
    onIOPub: (message: { content: { name?: string; text?: string } }) => void;
    done: Promise<unknown>;
  };
}

interface SessionContext {
  ready: Promise<void>;
  session: { kernel: Kernel | null } | null;
  statusChanged: Signal<string>;
  kernelChanged: Signal<{ oldValue: Kernel | null }>;
  startKernel(): Promise<boolean>;
}

interface Notebook extends Widget {
  widgets: readonly Cell[];
  rendermime: RenderMime;
  contentFactory: object;
  activeCellIndex: number;
  notebookConfig: { windowingMode: string };
  activeCellChanged: Signal<Cell | null>;
  deselectAll(): void;
}

interface DocumentContext {
  path: string;
  ready: Promise<void>;
  contentsModel: { writable: boolean } | null;
  model: { dirty: boolean };
  isDisposed: boolean;
    save(): Promise<void>;
}

interface NotebookPanel extends Widget {
  content: Notebook;
  contentHeader: { addWidget(widget: Widget): void };
  context: DocumentContext;
  model: { cells: { changed: Signal<unknown> }; getMetadata(key: string): unknown };
  sessionContext: SessionContext;
}

interface Tracker {
  widgetAdded: Signal<NotebookPanel>;
  forEach(visit: (panel: NotebookPanel) => void): void;
}

interface Stored {
  path: string;
  type: string;
  format: string;
  content: any;
}

interface App {
  restored: Promise<void>;
  commands: { execute(id: string): Promise<unknown> };
  shell: { add(widget: Widget, area: string, options: { rank: number }): void };
  serviceManager: {
    sessions: {
      startNew(options: { path: string; name: string }, ...more: unknown[]): Promise<unknown>;
    };
    contents: {
      get(path: string, options?: { content?: boolean; format?: string }): Promise<Stored>;
      save(path: string, model: Partial<Stored> & { name?: string }): Promise<Stored>;
    };
  };
}

interface Jupyter {
  CodeCell: {
    new (options: object): CodeCell;
    execute(cell: Cell, session: SessionContext): Promise<unknown>;
  };
  CodeCellModel: new () => Cell["model"];
  Dialog: { okButton(): object };
  INotebookTracker: object;
  NotebookActions: { executionScheduled: Signal<{ cell: Cell }>; executed: Signal<{ cell: Cell }> };
  PageConfig: { getOption(name: string): string; getBaseUrl(): string };
  Widget: {
    new (options: { node: HTMLElement }): Widget;
    attach(widget: Widget, host: HTMLElement): void;
  };
  showDialog(options: { title: string; body: string; buttons: object[] }): Promise<unknown>;
}
