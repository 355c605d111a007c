// Gives files to the library, and goes to what they hold.
import { amend, currentRoute, go } from "../route";
import { forget, keep, restore } from "../source/kept";
import type { Given, Library } from "../source/library";
import { unpacked } from "../source/packed";

/** The first demo opens at once, unless it was asked for as the other of two runs. */
export async function open(library: Library, files: Given[]) {
  let isFirst = true;
  await library.add(files, (demo) => {
    const route = currentRoute();
    if (isFirst && route.view === "race") {
      const isRival = library.rivalsOf(demo).some(({ name }) => name === route.demo);
      go(isRival ? { demo: route.demo, view: "race", other: demo.name } : { demo: demo.name });
    } else if (isFirst && route.view !== "demos") {
      go({ demo: demo.name });
    }
    isFirst = false;
  });
  await keep(files);
  document.documentElement.dataset.kept = String(library.demos.length);
}

export async function openExample(library: Library) {
  await open(library, [{ name: "example.zip", blob: new Blob([await unpacked("example")]), isFound: false }]);
}

/** After a reload the address names what was shown. A fresh start forgets the files instead. */
export async function reopen(library: Library) {
  const { demo, view } = currentRoute();
  if (demo === undefined && view === undefined) return void forget();
  await library.add(await restore(), () => {});
}

export async function closeAll() {
  await forget();
  amend({ demo: undefined, view: undefined });
  location.reload();
}
