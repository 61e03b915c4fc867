// The page's text editor: CodeMirror, behind the few calls that src/bin/app/widgets/code_editor.rs makes.

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  defineLanguageFacet,
  indentOnInput,
  indentUnit,
  Language,
  StreamLanguage,
  syntaxHighlighting,
} from "@codemirror/language";
import { toml } from "@codemirror/legacy-modes/mode/toml";
import { setDiagnostics } from "@codemirror/lint";
import {
  Annotation,
  Compartment,
  EditorState,
  type Extension,
  type Line,
  StateEffect,
  StateField,
} from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { parser as markdown } from "@lezer/markdown";

// A scenario and its program are undone by the page, together with every other change. A lesson is not.
const LANGUAGES: Record<string, Extension> = {
  python: [
    pythonLanguage,
    indentUnit.of("    "),
    indentOnInput(),
    bracketMatching(),
    keymap.of([indentWithTab]),
  ],
  toml: StreamLanguage.define(toml),
  markdown: [new Language(defineLanguageFacet(), markdown), history(), keymap.of(historyKeymap)],
};

const fromPage = Annotation.define<boolean>();
const LIT = Decoration.line({ class: "cm-lit", attributes: { "aria-current": "step" } });

const setMarks = StateEffect.define<DecorationSet>();

/** They move with the text until the page sets them again. */
const marks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (old, change) => change.effects.find((it) => it.is(setMarks))?.value ?? old.map(change.changes),
  provide: (field) => EditorView.decorations.from(field),
});

export class Editor {
  private readonly view: EditorView;
  private readonly attributes = new Compartment();

  /** `tell` hears of "typed", "moved" and "left". */
  constructor(parent: HTMLElement, language: string, text: string, tell: (what: string) => void) {
    const listener = EditorView.updateListener.of((update) => {
      if (update.transactions.some((it) => it.annotation(fromPage))) return;
      if (update.docChanged) tell("typed");
      else if (update.selectionSet) tell("moved");
      else if (update.focusChanged && !update.view.hasFocus) tell("left");
    });
    const extensions = [
      LANGUAGES[language],
      keymap.of(defaultKeymap),
      lineNumbers(),
      EditorView.lineWrapping,
      EditorState.tabSize.of(4),
      syntaxHighlighting(classHighlighter),
      this.attributes.of([]),
      marks,
      listener,
    ];
    this.view = new EditorView({ parent, doc: text, extensions });
    // The page opens a dropped file. CodeMirror would put it in the middle of the text.
    const passOn = (event: DragEvent): void => {
      if (!event.dataTransfer?.files.length) return;
      event.stopPropagation();
      event.preventDefault();
      parent.dispatchEvent(new DragEvent("drop", { bubbles: true, dataTransfer: event.dataTransfer }));
    };
    this.view.dom.addEventListener("drop", passOn, { capture: true });
  }

  text(): string {
    return this.view.state.doc.toString();
  }

  /** Replaces only what differs, and puts the caret there. */
  setText(text: string): void {
    const [old, wanted] = [this.text(), this.view.state.toText(text).toString()];
    if (old === wanted) return;
    const shorter = Math.min(old.length, wanted.length);
    let [start, end] = [0, 0];
    while (start < shorter && old[start] === wanted[start]) start++;
    while (end < shorter - start && old.at(-1 - end) === wanted.at(-1 - end)) end++;
    this.view.dispatch({
      changes: { from: start, to: old.length - end, insert: wanted.slice(start, wanted.length - end) },
      selection: { anchor: start },
      scrollIntoView: this.view.hasFocus,
      annotations: fromPage.of(true),
    });
  }

  /** Lines are counted from 1, and an `errorLine` of 0 is none. */
  mark(label: string, litLines: Uint32Array, errorLine: number, error: string): void {
    const lit = Array.from(litLines, (number) => this.line(number).from);
    const decorations = [...new Set(lit)].map((from) => LIT.range(from));
    const diagnostics = [];
    if (errorLine > 0) {
      const { from, to, text } = this.line(errorLine);
      diagnostics.push({
        from: to - text.trimStart().length,
        to,
        severity: "error" as const,
        message: error,
      });
      // The stylesheet draws the words. With an element after the line, typing in it would swallow the line break.
      decorations.push(
        Decoration.line({ class: "cm-wrong", attributes: { "data-words": error } }).range(from),
      );
    }
    const attributes = { "aria-label": label, "aria-invalid": String(error !== ""), tabindex: "0" };
    const effects = [
      this.attributes.reconfigure(EditorView.contentAttributes.of(attributes)),
      setMarks.of(Decoration.set(decorations, true)),
    ];
    // The view follows the run, but never moves under someone who is typing.
    const wanted = errorLine > 0 ? this.line(errorLine).from : lit.at(-1);
    if (wanted !== undefined && !this.view.hasFocus) this.reveal(wanted);
    this.view.dispatch({ effects }, setDiagnostics(this.view.state, diagnostics));
  }

  /** Scrolls the editor alone, never the page round it. */
  private reveal(position: number): void {
    const [{ top, bottom }, scroller] = [this.view.lineBlockAt(position), this.view.scrollDOM];
    if (top < scroller.scrollTop || bottom > scroller.scrollTop + scroller.clientHeight) {
      scroller.scrollTop = top - scroller.clientHeight / 2;
    }
  }

  caretLine(): number {
    return this.view.state.doc.lineAt(this.view.state.selection.main.head).number;
  }

  selectLine(number: number): void {
    const { from, to } = this.line(number);
    this.view.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
    this.view.focus();
  }

  destroy(): void {
    this.view.destroy();
  }

  private line(number: number): Line {
    return this.view.state.doc.line(Math.min(Math.max(number, 1), this.view.state.doc.lines));
  }
}
