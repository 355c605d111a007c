// Starts the viewer: on the answers in a report, or on the engine in the page.
import { render } from "preact";
import { App } from "./App";
import { keepFocus } from "./focus";
import { recall } from "./preferences";
import { Keeper } from "./source/kept";
import { Library } from "./source/library";
import { Stored } from "./source/stored";
import { speak, spoken } from "./words";

async function start() {
  const isReport = document.getElementById("answers") !== null;
  // A report opens in the language that it was written in.
  speak(spoken(isReport ? [document.documentElement.lang] : [recall("language"), ...navigator.languages]));
  const source = isReport ? await Stored.open() : new Library();
  if (source instanceof Stored && source.address && !location.hash)
    history.replaceState(null, "", source.address);
  keepFocus();
  const root = document.getElementById("viewer")!;
  root.replaceChildren();
  const keeper = source instanceof Library ? new Keeper(source) : undefined;
  render(<App source={source} keeper={keeper} />, root);
  await keeper?.restore();
}

start();
