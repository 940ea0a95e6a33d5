import type { ReactNode } from "react";
import type { BadgeWording } from "../../contract/describe-status.ts";
import type { TextBlock } from "./picture-plan.ts";
import { textStyle } from "./typesetter.tsx";

/** The light theme of widgets/ui/tokens.css. */
export const colors = {
  accent: "#c13f14",
  page: "#fdf6ea",
  surface: "#fffefb",
  sunken: "#f7eddc",
  line: "#ebddc6",
  lineStrong: "#94816e",
  ink: "#2e1f18",
  muted: "#6b584b",
  butter: "#fde7ae",
  green: "#1b6638",
  greenSoft: "#dcf2df",
};

const badgeColors: Record<BadgeWording["tone"], [color: string, background: string]> = {
  green: [colors.green, colors.greenSoft],
  yellow: ["#735200", "#fdefbd"],
  orange: ["#944100", "#ffe3c4"],
  grey: ["#55504c", "#ebe8e4"],
  red: ["#ac1f2d", "#fde3e1"],
};

export const row = { display: "flex", alignItems: "center" } as const;
export const column = { display: "flex", flexDirection: "column" } as const;
export const centred = { ...row, justifyContent: "center" } as const;

export function Badge({ label, tone }: BadgeWording): ReactNode {
  const [color, background] = badgeColors[tone];
  return (
    <div style={{ ...row, flexShrink: 0, gap: 10, padding: "7px 20px", borderRadius: 30, color, background }}>
      <div style={{ width: 12, height: 12, borderRadius: 6, background: color }} />
      <div style={textStyle(24)}>{label}</div>
    </div>
  );
}

/** The clamp only ever cuts text that overflows at the smallest size. */
export function Fitted({ block, children }: { block: TextBlock; children: string }): ReactNode {
  const lineClamp = Math.max(1, Math.round(block.height / (block.size * 1.2)));
  return <div style={{ ...textStyle(block.size), width: block.width, flexShrink: 0, lineClamp }}>{children}</div>;
}

export function Figure({
  name,
  value,
  size,
  color = colors.ink,
}: {
  name: string;
  value: string;
  size: number;
  color?: string;
}): ReactNode {
  return (
    <div style={{ ...column, flexShrink: 0 }}>
      <div style={{ fontSize: 19, color: colors.muted }}>{name}</div>
      <div style={{ ...textStyle(size), color }}>{value}</div>
    </div>
  );
}

export function Gingham({ width }: { width: number }): ReactNode {
  const stripes = Array.from({ length: Math.ceil(width / 20) }, (_, index) => `M${index * 20} 0h10v30h-10z`);
  return (
    <svg width={width} height={30} viewBox={`0 0 ${width} 30`} aria-hidden="true">
      <clipPath id="corners">
        <rect width={width} height={64} rx={32} />
      </clipPath>
      <g clipPath="url(#corners)" fill={colors.accent} fillOpacity={0.46}>
        <path d={stripes.join("")} />
        <path d={`M0 0h${width}v10H0zM0 20h${width}v10H0z`} />
      </g>
    </svg>
  );
}

export function Trophy(): ReactNode {
  return (
    <svg width={34} height={34} viewBox="-5 -5 34 34" aria-hidden="true">
      <circle cx={12} cy={12} r={17} fill={colors.green} />
      <path
        d="M7 4h10v6a5 5 0 0 1-10 0zM7 6H3c0 3 1 5 4 5M17 6h4c0 3-1 5-4 5M12 15v5M8 20h8"
        fill="none"
        stroke={colors.surface}
        strokeWidth={2}
      />
    </svg>
  );
}

export function Brand(): ReactNode {
  return (
    <div style={{ ...row, gap: 12, marginLeft: "auto" }}>
      <svg width={56} height={56} viewBox="0 0 32 32" aria-hidden="true">
        <circle cx={16} cy={6.5} r={4.5} fill="#f2b535" />
        <path
          d="M2.5 13h27a2 2 0 0 1 0 4H28v5a8 8 0 0 1-8 8h-8a8 8 0 0 1-8-8v-5H2.5a2 2 0 0 1 0-4"
          fill={colors.accent}
        />
        <path
          d="M12 19v.5M20 19v.5M12.5 23.5q3.5 3 7 0"
          fill="none"
          stroke="#fff"
          strokeWidth={2}
          strokeLinecap="round"
        />
      </svg>
      <div style={column}>
        <div style={textStyle(32)}>Potluck</div>
        <div style={{ fontSize: 19, color: colors.muted }}>Play money only</div>
      </div>
    </div>
  );
}
