import { type DOMAttributes, useState } from 'react';

/** The handlers of an element that files may be dropped on, and the classes that it has while they are over it. */
export function useFileDrop(onFiles: (files: FileList) => void): [DOMAttributes<HTMLElement>, string] {
  const [dragging, setDragging] = useState(false);
  const handlers: DOMAttributes<HTMLElement> = {
    onDragOver(event) {
      event.preventDefault();
      setDragging(true);
    },
    onDragLeave: () => setDragging(false),
    onDrop(event) {
      event.preventDefault();
      setDragging(false);
      onFiles(event.dataTransfer.files);
    },
  };
  return [handlers, dragging ? 'border-primary bg-accent' : ''];
}
