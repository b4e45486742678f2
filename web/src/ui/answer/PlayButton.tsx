import type { JSX } from "preact";
import type { Depth, Progress } from "../../engine/protocol";
import { outline } from "../../state/outline";
import { play, progress, stop, study } from "../../state/study";
import { say } from "../../words/language";

export function ProgressBar({ stage, share }: Progress): JSX.Element {
  return (
    <label class="progress">
      {say.value.stages[stage]}…
      <progress key={share === null} {...(share !== null && { value: share })} />
    </label>
  );
}

/** While a study is played it is the Stop button, so that the keyboard's focus stays on it. */
export function PlayButton({ depth, label }: { depth: Depth; label: string }): JSX.Element {
  const isPlaying = study.value?.state === "playing";
  const isPlayable = !!outline.value?.playable;
  return (
    <div class="play">
      {isPlaying && <ProgressBar {...progress.value} />}
      <button
        key="button"
        type="button"
        class={isPlaying ? "" : "main"}
        disabled={!isPlaying && !isPlayable}
        onClick={isPlaying ? stop : () => play(depth)}
      >
        {isPlaying ? say.value.stop : label}
      </button>
      {!isPlaying && !isPlayable && <p class="error">{say.value.mendFirst}</p>}
    </div>
  );
}
