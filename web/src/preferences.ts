// The language and the theme that the user chose. A browser may refuse to keep them.

type Name = "language" | "theme";

export function recall(name: Name): string | null {
  try {
    return localStorage.getItem(`kzdem-${name}`);
  } catch {
    return null;
  }
}

export function remember(name: Name, value: string) {
  try {
    localStorage.setItem(`kzdem-${name}`, value);
  } catch {
    // The choice then lasts as long as the page.
  }
}
