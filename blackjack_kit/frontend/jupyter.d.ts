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
  isVisible: boolean;
  disposed: Signal<void>;
  dispose(): void;
  setHidden(hidden: boolean): void;
  hasClass(name: string): boolean;
  toggleClass(name: string, on: boolean): boolean;
}

interface Output {
  output_type: string;
  ename?: string;
  data?: Record<string, unknown>;
}

interface Cell extends Widget {
  isPlaceholder(): boolean;
  model: {
    id: string;
    type: "code" | "markdown" | "raw";
    executionCount?: number | null;
    sharedModel: { getSource(): string; setSource(source: string): void };
    getMetadata(key: "tags"): string[] | undefined;
    getMetadata(key: "solution"): string | undefined;
    getMetadata(key: "slides"): import("./script.js").Scripted[] | undefined;
    getMetadata(key: string): unknown;
    setMetadata(key: string, value: unknown): void;
    deleteMetadata(key: string): void;
    toJSON(): { attachments?: Record<string, Record<string, string>> };
    outputs?: { toJSON(): Output[]; fromJSON(outputs: Output[]): void };
  };
}

interface CodeCell extends Cell {
  initializeState(): CodeCell;
}

interface RenderMime {
  latexTypesetter: { typeset(node: HTMLElement): void | Promise<void> } | null;
  createModel(options: { data: Record<string, string>; trusted?: boolean }): object;
  createRenderer(kind: string): Widget & { renderModel(model: object): Promise<void> };
}

interface KernelMessage {
  header: { msg_type: string };
  parent_header: { session?: string };
  content: { code?: string; data: Record<string, string> };
}

interface Kernel {
  clientId: string;
  requestExecute(content: { code: string; silent: boolean; stop_on_error: boolean }): {
    onIOPub: (message: KernelMessage) => void;
    done: Promise<unknown>;
  };
}

interface SessionContext {
  ready: Promise<void>;
  session: { kernel: Kernel | null } | null;
  statusChanged: Signal<string>;
  kernelChanged: Signal<{ oldValue: Kernel | null }>;
  iopubMessage: Signal<KernelMessage>;
  kernelDisplayStatus: string;
  restartKernel(): Promise<void>;
  startKernel(): Promise<boolean>;
}

interface Notebook extends Widget {
  widgets: readonly Cell[];
  rendermime: RenderMime;
  contentFactory: object;
  activeCellIndex: number;
  notebookConfig: { windowingMode: string };
  mode: string;
  layout: { insertWidget(place: number, cell: Cell): void };
  activeCell: Cell | null;
  viewportNode: HTMLElement;
  deselectAll(): void;
}

interface Stamp {
  edition?: string;
  beside?: string;
  cells?: Record<string, string>;
  tasks?: string[];
  paper?: string;
}

interface NotebookFile {
  cells: { cell_type: string; source: string | string[] }[];
  metadata: { blackjack_kit?: Stamp };
}

interface NotebookModel {
  dirty: boolean;
  cells: { changed: Signal<unknown> };
  contentChanged: Signal<void>;
  getMetadata(key: "blackjack_kit"): Stamp | undefined;
  toJSON(): NotebookFile;
  fromJSON(notebook: NotebookFile): void;
}

interface FileFacts {
  writable: boolean;
  hash?: string;
  last_modified: string;
}

interface DocumentContext {
  path: string;
  ready: Promise<void>;
  contentsModel: FileFacts | null;
  model: NotebookModel;
  isDisposed: boolean;
  disposed: Signal<void>;
  save(): Promise<void>;
  revert(): Promise<void>;
}

interface NotebookPanel extends Widget {
  content: Notebook;
  title: { dataset: Record<string, string> };
  contentHeader: { addWidget(widget: Widget): void };
  context: DocumentContext;
  model: NotebookModel;
  toolbar: Widget;
  sessionContext: SessionContext;
}

interface Tracker {
  currentWidget: NotebookPanel | null;
  currentChanged: Signal<unknown>;
  widgetAdded: Signal<NotebookPanel>;
  forEach(visit: (panel: NotebookPanel) => void): void;
}

interface Stored {
  path: string;
  type: string;
  format: string;
  content: any;
}

interface Contents {
  fileChanged: Signal<{ type: string; newValue: { path: string } }>;
  get(path: string, options?: { content?: boolean; type?: string; format?: string; hash?: boolean }): Promise<Stored & FileFacts>;
  save(path: string, model: Partial<Stored> & { name?: string }): Promise<Stored>;
}

interface App {
  restored: Promise<void>;
  commands: { execute(id: string, args?: object): Promise<unknown>; commandExecuted: Signal<{ id: string }> };
  shell: { add(widget: Widget, area: string, options: { rank: number }): void };
  serviceManager: {
    sessions: {
      startNew(options: { path: string; name: string }, ...more: unknown[]): Promise<unknown>;
    };
    contents: Contents;
    serverSettings: { baseUrl: string };
  };
}

interface Jupyter {
  CodeCell: {
    new (options: object): CodeCell;
    execute(cell: Cell, session: SessionContext): Promise<unknown>;
  };
  CodeCellModel: new () => Cell["model"];
  Dialog: Record<"okButton" | "cancelButton", (options?: { label: string; actions?: string[] }) => object>;
  INotebookTracker: object;
  NotebookActions: { executionScheduled: Signal<{ cell: Cell }>; executed: Signal<{ cell: Cell }> };
  PageConfig: { getOption(name: string): string; getBaseUrl(): string };
  Widget: {
    new (options: { node: HTMLElement }): Widget;
    attach(widget: Widget, host: HTMLElement): void;
  };
  showDialog(options: { title: string; body: string | Widget; buttons: object[]; focusNodeSelector?: string; checkbox?: { label: string } | null }): Promise<{
    button: { accept: boolean; actions: string[] };
    isChecked: boolean | null;
  }>;
}
