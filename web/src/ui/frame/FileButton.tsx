import type { JSX } from "preact";

interface Props {
  label: string;
  onFile: (file: File) => Promise<void>;
}

export function FileButton({ label, onFile }: Props): JSX.Element {
  return (
    <label class="button">
      {label}
      <input
        type="file"
        class="unseen"
        onChange={async ({ currentTarget: input }) => {
          const [file] = input.files ?? [];
          if (file) await onFile(file);
          // The same file may be chosen again, once it is mended.
          input.value = "";
        }}
      />
    </label>
  );
}
