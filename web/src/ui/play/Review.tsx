/** After a game: its costliest orders, each beside a better one. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Lesson, Told } from "../../engine/protocol";
import type { KeptSitting } from "../../state/keptSitting";
import { review } from "../../state/sitting";
import { language, percent, say } from "../../words/language";
import { GameBoard } from "./GameBoard";

function Compared({ title, recording, orders }: Lesson): JSX.Element {
  const words = say.value.table;
  return (
    <article class="lesson">
      <h3>{title}</h3>
      {orders.map(({ text, chance }, index) => (
        <figure key={index}>
          <figcaption>
            <b>{index === 0 ? words.yourOrder : words.betterOrder}</b> {text}{" "}
            {words.chance(percent(chance))}
          </figcaption>
          <GameBoard recording={recording} frame={recording.frames[index]} label={text} />
        </figure>
      ))}
    </article>
  );
}

export function Review({ kept }: { kept: KeptSitting }): JSX.Element {
  const words = say.value.table;
  const [found, setFound] = useState<Told<Lesson[]> | "awaited" | undefined>("awaited");
  useEffect(() => void review(kept).then(setFound), [kept.game.seed]);
  const lessons = typeof found === "object" ? found[language.value] : undefined;
  return (
    <section class="panel review" aria-label={words.review}>
      <h2>{words.review}</h2>
      {found === "awaited" && (
        <p class="waiting" role="status">
          {words.reviewing}
        </p>
      )}
      {found === undefined && <p>{words.noReview}</p>}
      {lessons?.length === 0 && <p>{words.noMistake}</p>}
      {lessons?.map((lesson, index) => (
        <Compared key={index} {...lesson} />
      ))}
      {lessons && <p class="quiet">{words.reviewAbout}</p>}
    </section>
  );
}
