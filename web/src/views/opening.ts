// Gives files to the library, and goes to what they hold.
import { currentRoute, go } from "../route";
import type { Given } from "../source/given";
import type { Library } from "../source/library";
import { unpacked } from "../source/packed";
import { type Demo, named } from "../source/source";

/** The first demo opens at once, unless it was asked for as the other of two runs, or another is awaited. */
export async function open(library: Library, files: Given[]) {
  const isGone = () => {
    const { demo, other } = currentRoute();
    return [demo, other].some((key) => key !== undefined && !named(library.demos, key));
  };
  const show = (demo: Demo) => {
    const route = currentRoute();
    const isRival = route.view === "race" && named(library.rivalsOf(demo), route.demo);
    if (isRival) go({ demo: route.demo, view: "race", other: demo.key });
    else if (route.view !== "demos") go({ demo: demo.key });
  };
  const isAwaited = isGone();
  let first: Demo | undefined;
  await library.add(files, (demo) => {
    if (!first && !isAwaited) show(demo);
    first ??= demo;
  });
  if (first && isAwaited && isGone()) show(first);
}

/** The page carries each as an archive of a demo and its map. */
export const EXAMPLES = ["slide_lj", "course", "surf"];

export async function openExample(library: Library, name: string) {
  const blob = new Blob([await unpacked(`example-${name}`)]);
  await open(library, [{ name: `${name}.zip`, blob, isFound: false }]);
}
