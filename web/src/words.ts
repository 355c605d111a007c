// The viewer's own words, from the catalogues that the page carries.
import { FluentBundle, FluentResource, type FluentVariable } from "@fluent/bundle";
import type { Language, Said } from "./protocol";

export const LANGUAGES: Record<Language, { name: string; tag: string }> = {
  en: { name: "English", tag: "en" },
  ru: { name: "Русский", tag: "ru" },
  zh: { name: "中文", tag: "zh-Hans" },
};

const sources: Said = JSON.parse(document.getElementById("words")!.textContent!);
const bundles = new Map<Language, FluentBundle>();
let current: Language = "en";

export const language = () => current;

export function speak(chosen: Language) {
  current = chosen;
  document.documentElement.lang = LANGUAGES[chosen].tag;
}

/** The first of these locales that kzdem speaks. */
export function spoken(locales: readonly (string | null)[]): Language {
  const codes = locales.map((locale) => locale?.slice(0, 2).toLowerCase() ?? "");
  return (codes.find((code) => code in LANGUAGES) as Language | undefined) ?? "en";
}

function format(chosen: Language, id: string, values?: Record<string, FluentVariable>): string {
  let bundle = bundles.get(chosen);
  if (!bundle) {
    bundles.set(chosen, (bundle = new FluentBundle(chosen, { useIsolating: false })));
    bundle.addResource(new FluentResource(sources[chosen]));
  }
  return bundle.formatPattern(bundle.getMessage(id)!.value!, values);
}

export const say = (id: string, values?: Record<string, FluentVariable>) => format(current, id, values);

/** In every language, for what is still shown after a switch. */
export function sayAll(id: string, values?: Record<string, FluentVariable>): Said {
  return { en: format("en", id, values), ru: format("ru", id, values), zh: format("zh", id, values) };
}
