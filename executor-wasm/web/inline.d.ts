// What the scripts inside index.html leave for the modules, which cannot import them.

/** Each has a title and a line of advice in the language files: `page-KIND` and `page-KIND-advice`. */
type Trouble =
  | "download" | "site" | "folder" | "browser" | "webgl" | "webassembly" | "memory" | "link" | "graphics" | "crash";

interface Window {
  /** Settles at the first paint, or once it is plain that none is coming. */
  pagePainted: Promise<unknown>;
  pageWords: {
    /** `filling` takes the place of the phrase's `$number` or `$detail`. */
    say(id: string, filling?: string | number): string;
    /** Writes a phrase in an element, and again whenever the language changes. */
    put(element: HTMLElement, id: string, filling?: string | number): void;
    /** Changes the language to one whose phrases `find` gives. */
    speak(code: string, find: (id: string) => string): void;
  };
  pageTrouble: {
    /** Only the first trouble is shown, because whatever follows is caused by it. */
    show(kind: Trouble, cause?: unknown): void;
    /** Call this when a script did not load. The browser does not say why, so this asks the server. */
    showWhyAScriptFailed(): Promise<void>;
  };
}
