// Asks for a map by its name, and says where the game keeps it.
import { useSession } from "../session";
import { Library } from "../source/library";
import { say } from "../words";
import { Picker } from "./Picker";

interface Props {
  /** Empty for a server replay that was renamed. */
  map: string;
  game: string;
  /** The result itself waits for it. */
  isUrgent?: boolean;
}

export function MapWanted({ map, game, isUrgent }: Props) {
  const { source } = useSession();
  if (!(source instanceof Library)) return <p class="aside">{say("web-without-map")}</p>;
  const folder = game || "valve";
  const words = [
    map ? say("web-add-map", { map }) : say("web-add-unnamed-map"),
    say("web-map-folder", { folder: `Half-Life\\${folder}\\maps`, downloads: `${folder}_downloads\\maps` }),
  ];
  return (
    <div class={isUrgent ? "map-wanted urgent" : "map-wanted aside"}>
      <p>{words.join(" ")}</p>
      <Picker class={isUrgent ? "button" : "more"} label={say("web-choose-map")} />
    </div>
  );
}
