/** Files come in by a button or by being dropped. They never leave the browser. */
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";

interface Props {
  readonly label: string;
  readonly multiple?: boolean;
  readonly onFiles: (files: File[]) => void;
}

/** A button that opens files. While it is on the page, files dropped anywhere go the same way. */
export function FileButton({ label, multiple = false, onFiles }: Props): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const latest = useRef(onFiles);
  latest.current = onFiles;
  useEffect(() => {
    const mounted = new AbortController();
    const onDrag = (event: DragEvent): void => {
      if (event.dataTransfer?.types.includes("Files") !== true) return;
      event.preventDefault();
      document.body.classList.toggle("dropping", event.type === "dragover");
      if (event.type === "drop" && event.dataTransfer.files.length > 0) latest.current([...event.dataTransfer.files]);
    };
    for (const type of ["dragover", "dragleave", "drop"] as const)
      addEventListener(type, onDrag, { signal: mounted.signal });
    return () => mounted.abort();
  }, []);
  const onChange = ({ currentTarget: input }: { readonly currentTarget: HTMLInputElement }): void => {
    const files = [...(input.files ?? [])];
    input.value = "";
    if (files.length > 0) onFiles(files);
  };
  return (
    <>
      <button type="button" class="plain" onClick={() => picker.current?.click()}>
        {label}
      </button>
      <input ref={picker} type="file" hidden multiple={multiple} onChange={onChange} />
    </>
  );
}
