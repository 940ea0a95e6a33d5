import type { ReactNode } from "react";
import sharp from "sharp";
import { describeBet } from "../../contract/describe-bet.ts";
import type { OptionRow } from "../../contract/describe-rows.ts";
import { formatDollars } from "../../contract/money.ts";
import type { Bet } from "../../contract/schemas/bets.ts";
import { previewTime } from "../share/share-text.ts";
import { PICTURE } from "./picture-address.ts";
import { Badge, Brand, colors, Figure, Fitted, Gingham, row, Trophy } from "./picture-parts.tsx";
import { BAR_GAP, BODY, type PicturePlan, planPicture, TROPHY_WIDTH } from "./picture-plan.ts";
import { createTypesetter, textStyle } from "./typesetter.tsx";

const MARGIN = 22;
const column = { display: "flex", flexDirection: "column" } as const;

function Bar({ plan, option }: { plan: PicturePlan; option: OptionRow }): ReactNode {
  const { percent, isWinner: won } = option;
  const fill = `${won ? colors.greenSoft : colors.butter} ${percent ?? 0}%`;
  const look = {
    border: `3px solid ${won ? colors.green : colors.line}`,
    borderRadius: 20,
    ...(percent && { backgroundImage: `linear-gradient(90deg, ${fill}, ${colors.surface} ${percent}%)` }),
  };
  return (
    <div style={{ ...row, ...plan.bar, ...look, boxSizing: "border-box", padding: "0 16px" }}>
      {won && (
        <div style={{ ...row, width: TROPHY_WIDTH, flexShrink: 0 }}>
          <Trophy />
        </div>
      )}
      <Fitted block={plan.label}>{plan.labels[option.id] ?? ""}</Fitted>
      {percent !== null && <div style={{ fontSize: 28, fontWeight: 700, marginLeft: "auto" }}>{`${percent}%`}</div>}
    </div>
  );
}

function Card({ bet, plan }: { bet: Bet; plan: PicturePlan }): ReactNode {
  const { badge, rows, isOpen, labels } = describeBet(bet);
  const paper = {
    background: colors.surface,
    border: `2px solid ${colors.line}`,
    borderRadius: 34,
  };
  return (
    <div
      style={{
        ...column,
        ...PICTURE,
        boxSizing: "border-box",
        padding: MARGIN,
        background: colors.page,
        color: colors.ink,
        fontWeight: 500,
      }}
    >
      <div style={{ ...column, ...paper, flexGrow: 1, alignItems: "center" }}>
        <Gingham width={PICTURE.width - 2 * MARGIN - 4} />
        <div style={{ ...row, width: BODY.width, height: 80, gap: 14 }}>
          {plan.creator && <div style={{ ...textStyle(24), maxWidth: 560, lineClamp: 1 }}>{plan.creator}</div>}
          <div style={{ fontSize: 24, color: colors.muted, flexGrow: 1 }}>{bet.category}</div>
          <Badge {...badge} />
        </div>
        <div style={{ ...BODY, display: "flex", flexDirection: plan.direction, justifyContent: "space-between" }}>
          <div style={{ ...row, height: plan.question.height }}>
            <Fitted block={plan.question}>{plan.question.text}</Fitted>
          </div>
          <div style={{ ...column, gap: BAR_GAP, justifyContent: "center" }}>
            {rows.map((option) => (
              <Bar key={option.id} plan={plan} option={option} />
            ))}
          </div>
        </div>
        <div style={{ ...row, width: BODY.width, flexGrow: 1, gap: 44 }}>
          <Figure name="Total pot" value={formatDollars(bet.totalPot)} color={colors.accent} />
          <Figure name="Stake" value={formatDollars(bet.stake)} />
          {isOpen ? (
            <Figure name={labels.deadline} value={previewTime(bet.deadline, bet)} />
          ) : (
            <Figure name="Players" value={bet.participantCount.toLocaleString("en-US")} />
          )}
          <Brand />
        </div>
      </div>
    </div>
  );
}

// libvips would otherwise hold on to drawings that are never asked for again.
sharp.cache(false);

export async function drawPicture(bet: Bet): Promise<Uint8Array<ArrayBuffer>> {
  const typesetter = createTypesetter();
  const svg = await typesetter.toSvg(<Card bet={bet} plan={await planPicture(bet, typesetter)} />, PICTURE);
  return new Uint8Array(await sharp(Buffer.from(svg)).removeAlpha().png().toBuffer());
}
