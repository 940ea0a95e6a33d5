import type { ReactNode } from "react";

const RING = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18";

const paths = {
  alert: `${RING}M12 7.5v5.5M12 16.5v.01`,
  "arrow-down": "M12 5v14M6 13l6 6 6-6",
  "arrow-left": "M19 12H5M11 6l-6 6 6 6",
  "arrow-right": "M5 12h14M13 6l6 6-6 6",
  "arrow-up": "M12 19V5M6 11l6-6 6 6",
  bank: "M3 9l9-5 9 5zM6 12v5M12 12v5M18 12v5M3 20h18",
  bell: "M6 10a6 6 0 0 1 12 0v5l2 3H4l2-3zM10 21h4",
  calendar: "M4 6h16v14H4zM4 11h16M8 3v5M16 3v5",
  camera: "M3 8h4l2-3h6l2 3h4v12H3zM12 10a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7",
  card: "M5 5h14a2 2 0 0 1 2 2v10a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V7a2 2 0 0 1 2-2M3 10h18M7 15h3",
  chat: "M4 20l1.3-4.2A8 8 0 1 1 8.2 18.7z",
  check: "M5 13l4.5 4.5L19 7",
  clock: `${RING}M12 7v5l3 2`,
  close: "M6 6l12 12M18 6L6 18",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  edit: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  flag: "M5 21V4h14l-3 4.5 3 4.5H5",
  flame: "M12 3c1 4 6 6 6 12a6 6 0 0 1-12 0c0-2 1-4 2-5 1 2 2 2 2 2 0-3 0-6 2-9",
  filter: "M4 6h16M7 12h10M10 18h4",
  home: "M4 11l8-7 8 7v9h-5v-6H9v6H4z",
  info: `${RING}M12 11v5.5M12 7.5v.01`,
  link: "M9 15l6-6M11 6l1-1a5 5 0 0 1 7 7l-1 1M13 18l-1 1a5 5 0 0 1-7-7l1-1",
  list: "M9 6h11M9 12h11M9 18h11M4 6v.01M4 12v.01M4 18v.01",
  lock: "M5 11h14v9H5zM8 11V8a4 4 0 0 1 8 0v3",
  logout: "M10 4H5v16h5M10 12h10M16 8l4 4-4 4",
  mail: "M3 5h18v14H3zM3 7l9 6 9-6",
  menu: "M4 7h16M4 12h16M4 17h16",
  plus: "M12 5v14M5 12h14",
  pot: "M5 11h14v5a4 4 0 0 1-4 4H9a4 4 0 0 1-4-4zM2 11h20M9 7c-1-1 1-2 0-3M15 7c-1-1 1-2 0-3",
  search: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13M15.5 15.5L21 21",
  share: "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7",
  shield: "M12 3l8 3v6c0 4-3 7.5-8 9-5-1.5-8-5-8-9V6zM9 12l2 2 4-4",
  sparkle: "M12 3c1 6 3 8 9 9-6 1-8 3-9 9-1-6-3-8-9-9 6-1 8-3 9-9",
  trend: "M3 17l6-6 4 4 8-8M15 7h6v6",
  trophy: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3c0 3 1 5 4 5M17 6h4c0 3-1 5-4 5M12 15v5M8 20h8",
  undo: "M8 5L4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4",
  user: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8M4 21c1-7 15-7 16 0",
  users: "M9 5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7M2 20c1-6 13-6 14 0M16 5c4 1 4 6 0 7M19 16c2 1 3 2 3 4",
  wallet: "M17 8V4H6a2 2 0 0 0 0 4h14v12H6a2 2 0 0 1-2-2V6M16 14v.01",
} as const;

export type IconName = keyof typeof paths;

/** Screen readers skip icons, so the control or text beside one must carry the name. */
export function Icon({ name, size = "1.15em" }: { name: IconName; size?: number | string }): ReactNode {
  return (
    <svg
      className="pl-icon"
      width={size}
      height={size}
      viewBox="0 0 24 24"
      fill="none"
      stroke="currentColor"
      strokeWidth="2"
      strokeLinecap="round"
      strokeLinejoin="round"
      aria-hidden="true"
    >
      <path d={paths[name]} />
    </svg>
  );
}
