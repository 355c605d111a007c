// The charts that Rust draws, one at a time.
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Picture, Question } from "../protocol";
import { fileStem, pngOfImage, save } from "../saving";
import { useAnswer, useSession } from "../session";
import type { Demo } from "../source/source";
import { Stored } from "../source/stored";
import { say } from "../words";
import { Dialog } from "./Dialog";
import { IconButton } from "./Icon";
import { PictureButtons } from "./PictureButtons";
import { Waiting } from "./Waiting";

interface Props {
  demo: Demo;
  others?: number[];
  pictures: Picture[];
}

export function Pictures({ demo, others = [], pictures: all }: Props) {
  const { isDark, source } = useSession();
  const ask = ({ drawing }: Picture): Question<"picture"> => ({
    ask: "picture",
    demo: demo.id,
    others,
    drawing,
    dark: isDark,
  });
  const pictures = all.filter((picture) => !(source instanceof Stored) || source.holds(ask(picture)));
  const [label, choose] = useState<string>();
  const [isEnlarged, enlarge] = useState(false);
  const picture = pictures.find((picture) => picture.label === label) ?? pictures.at(0);
  const asked = useAnswer(picture ? ask(picture) : null);
  const isAnimated = picture?.drawing.kind === "sectors" || picture?.drawing.kind === "vectors";
  const file = () => new Blob([asked.bytes!], { type: isAnimated ? "image/gif" : "image/svg+xml" });
  // As an image, an SVG can run nothing.
  const url = useMemo(() => asked.bytes && URL.createObjectURL(file()), [asked.bytes]);
  useEffect(() => () => void (url && URL.revokeObjectURL(url)), [url]);
  if (!picture) return null;

  const name = [fileStem(demo.name), picture.drawing.part, picture.drawing.kind].filter(Boolean).join("-");
  return (
    <figure class="pictures">
      <figcaption>
        <div class="chips">
          {pictures.map((each) => (
            <button aria-pressed={each === picture} onClick={() => choose(each.label)}>
              {each.label}
            </button>
          ))}
        </div>
        {url && !isAnimated && <PictureButtons name={name} draw={() => pngOfImage(url)} />}
        {url && isAnimated && (
          <IconButton
            icon="save"
            label={say("web-save-animation")}
            onClick={() => save(file(), `${name}.gif`)}
          />
        )}
      </figcaption>
      {url ? (
        <button class="picture" title={say("web-enlarge")} onClick={() => enlarge(true)}>
          <img src={url} alt={picture.label} />
        </button>
      ) : (
        <div class="picture">
          <Waiting asked={asked} label={say("web-drawing")} searched={isAnimated ? demo : undefined} />
        </div>
      )}
      {isEnlarged && url && (
        <Dialog class="enlarged" title={picture.label} onClose={() => enlarge(false)}>
          <img src={url} alt={picture.label} />
        </Dialog>
      )}
    </figure>
  );
}
