const OUTLINES = {
  play: "M8 5.5v13l10.5-6.5z",
  pause: "M8.5 6v12M15.5 6v12",
  back: "M14.5 7l-5 5 5 5",
  forward: "M9.5 7l5 5-5 5",
  plus: "M12 6.5v11M6.5 12h11",
  minus: "M6.5 12h11",
  close: "M7 7l10 10M17 7L7 17",
  expand: "M5 10V5h5M19 14v5h-5M5 5l5.5 5.5M19 19l-5.5-5.5",
  save: "M12 4.5v10M8 11l4 4 4-4M5.5 19h13",
  copy: "M9 9h10v10H9zM5 15V5h10",
  theme: "M19 14.5A7.5 7.5 0 0 1 9.5 5a7.5 7.5 0 1 0 9.5 9.5z",
  help: "M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18zM9.5 9.5a2.5 2.5 0 1 1 3.7 2.2c-.8.5-1.2 1-1.2 1.8M12 16.5v.1",
};

export type IconName = keyof typeof OUTLINES;

export function Icon({ icon }: { icon: IconName }) {
  return (
    <svg class={`icon ${icon}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={OUTLINES[icon]} />
    </svg>
  );
}

interface Props {
  icon: IconName;
  label: string;
  class?: string;
  onClick(): void;
}

export function IconButton({ icon, label, class: more = "", onClick }: Props) {
  return (
    <button class={`icon-button ${more}`} aria-label={label} title={label} onClick={onClick}>
      <Icon icon={icon} />
    </button>
  );
}
