/** Files and folders come in by a button or by being dropped. They never leave the browser. */
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "./controls.js";
import { filesDropped, givenFile } from "./dropped.js";
import type { GivenFile } from "./dropped.js";
import { useEvents } from "./keys.js";
import { useShell } from "./shell.js";

interface FileButtonProps {
  readonly label: string;
  /** With it there is a second button for a folder, and several files can be chosen. */
  readonly folderLabel?: string;
  /** Several files can be chosen, though there is no button for a folder. */
  readonly several?: boolean;
  /** Another button on the page takes what is dropped. */
  readonly noDrops?: boolean;
  readonly onFiles: (files: GivenFile[]) => void;
}

/** A button that opens files. While it is on the page, files dropped anywhere go the same way. */
export function FileButton({ label, folderLabel, several, noDrops, onFiles }: FileButtonProps): JSX.Element {
  const takesMany = several ?? folderLabel !== undefined;
  const { root } = useShell();
  const picker = useRef<HTMLInputElement>(null);
  useEvents(["dragover", "dragleave", "drop"], (event) => {
    if (noDrops === true || event.dataTransfer?.types.includes("Files") !== true) return;
    event.preventDefault();
    root.classList.toggle("dropping", event.type === "dragover");
    if (event.type !== "drop" || event.dataTransfer.files.length === 0) return;
    if (!takesMany) onFiles(Array.from(event.dataTransfer.files, givenFile));
    else void filesDropped(event.dataTransfer).then(onFiles);
  });
  const onChange = ({ currentTarget: input }: { readonly currentTarget: HTMLInputElement }): void => {
    const files = Array.from(input.files ?? [], givenFile);
    input.value = "";
    if (files.length > 0) onFiles(files);
  };
  const pick = (wantsFolder: boolean): void => {
    picker.current?.toggleAttribute("webkitdirectory", wantsFolder);
    picker.current?.click();
  };
  return (
    <>
      <Button label={label} onClick={() => pick(false)} />
      {folderLabel !== undefined && <Button label={folderLabel} onClick={() => pick(true)} />}
      <input ref={picker} type="file" hidden multiple={takesMany} onChange={onChange} />
    </>
  );
}
