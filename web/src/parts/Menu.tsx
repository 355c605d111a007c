import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Icon, type IconName } from "./Icon";

/** Buttons under a heading. A choice or Escape closes it, and gives the focus back to the heading. */
export function Menu({
  icon,
  label,
  children,
}: {
  icon: IconName;
  label: string;
  children: ComponentChildren;
}) {
  const menu = useRef<HTMLDetailsElement>(null);
  const close = () => menu.current?.removeAttribute("open");
  const leave = () => (close(), menu.current?.querySelector("summary")?.focus());
  useEffect(() => {
    const leaving = new AbortController();
    const outside = ({ target }: Event) => menu.current?.contains(target as Node) || close();
    for (const type of ["pointerdown", "focusin"])
      addEventListener(type, outside, { signal: leaving.signal });
    return () => leaving.abort();
  }, []);
  return (
    <details class="menu" ref={menu} onKeyDown={(event) => event.key === "Escape" && leave()}>
      <summary aria-label={label}>
        <Icon icon={icon} />
        <span>{label}</span>
      </summary>
      <div onClick={leave}>{children}</div>
    </details>
  );
}
