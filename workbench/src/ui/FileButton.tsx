import type { ReactNode } from 'react';

export function FileButton({ name, onFile }: { name: string; onFile: (file: File) => void }): ReactNode {
  return (
    <label className="file">
      {name}
      <input type="file" onChange={({ target: { files } }) => files?.[0] && onFile(files[0])} />
    </label>
  );
}
