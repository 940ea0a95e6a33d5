import type { ReactNode } from "react";
import sharp from "sharp";
import { describeBet } from "../../contract/describe-bet.ts";
import { progressMarks, wordPoolLead, wordPoolProgress } from "../../contract/describe-pool.ts";
import { type OptionRow, wordOpponent, wordSide } from "../../contract/describe-rows.ts";
import { wordStake } from "../../contract/describe-status.ts";
import { hasOptions } from "../../contract/kinds/kinds.ts";
import { formatDollars } from "../../contract/money.ts";
import type { Bet } from "../../contract/schemas/bets.ts";
import type { PoolProgress } from "../../contract/schemas/pools.ts";
import { previewTime } from "../share/share-text.ts";
import { GuessDrawing } from "./guess-drawings.tsx";
import { PICTURE } from "./picture-address.ts";
import { Badge, Brand, centred, colors, column, Figure, Fitted, Gingham, row, Trophy } from "./picture-parts.tsx";
import {
  BAR_GAP,
  BESIDE,
  BODY,
  type PicturePlan,
  planPicture,
  SIDE,
  STAKED_WIDTH,
  TROPHY_WIDTH,
} from "./picture-plan.ts";
import { createTypesetter, textStyle } from "./typesetter.tsx";

const MARGIN = 22;

interface OptionProps {
  plan: PicturePlan;
  option: OptionRow;
}

const labelOf = ({ plan, option }: OptionProps): string => plan.labels[plan.rows.indexOf(option)] ?? "";

function Bar({ plan, option }: OptionProps): ReactNode {
  const { percent, staked, isWinner: won } = option;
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
      <Fitted block={plan.label}>{labelOf({ plan, option })}</Fitted>
      {!!staked && (
        <div style={{ ...row, justifyContent: "center", width: STAKED_WIDTH, fontSize: 21, color: colors.muted }}>
          {formatDollars(staked)}
        </div>
      )}
      {percent !== null && <div style={{ fontSize: 28, fontWeight: 700, marginLeft: "auto" }}>{`${percent}%`}</div>}
    </div>
  );
}

function Side({
  name,
  stake,
  isOpen,
  ...props
}: OptionProps & { name: string; stake: number; isOpen: boolean }): ReactNode {
  const { isWinner, count } = props.option;
  const look = {
    border: `3px ${count ? "solid" : "dashed"} ${isWinner ? colors.green : count ? colors.line : colors.lineStrong}`,
    borderRadius: 24,
    background: isWinner ? colors.greenSoft : count ? colors.butter : colors.surface,
  };
  return (
    <div
      style={{
        ...column,
        ...SIDE,
        ...look,
        boxSizing: "border-box",
        padding: "16px 21px",
        justifyContent: "space-between",
      }}
    >
      <div style={{ ...textStyle(24), color: colors.muted, lineClamp: 1 }}>{name}</div>
      <Fitted block={props.plan.label}>{labelOf(props)}</Fitted>
      <div style={{ ...row, gap: 10 }}>
        <div style={{ ...textStyle(34), color: colors.accent, flexGrow: 1 }}>{formatDollars(stake)}</div>
        {isWinner && <Trophy />}
        <div style={{ ...textStyle(24), color: isWinner ? colors.green : colors.muted }}>
          {wordSide(props.option, isOpen)}
        </div>
      </div>
    </div>
  );
}

function PoolProgressDrawing({ pool, isRunning }: { pool: PoolProgress; isRunning: boolean }): ReactNode {
  const fills = { decided: colors.green, locked: colors.lineStrong, open: colors.surface };
  return (
    <div
      style={{
        ...column,
        ...BESIDE,
        justifyContent: "center",
        alignItems: "center",
        gap: 28,
        borderRadius: 24,
        background: colors.sunken,
      }}
    >
      <div style={textStyle(46)}>{wordPoolProgress(pool)}</div>
      <div style={{ ...row, flexWrap: "wrap", justifyContent: "center", width: 510, gap: 10 }}>
        {progressMarks(pool).map(({ at, state }) => (
          <div
            key={at}
            style={{
              width: 42,
              height: 42,
              boxSizing: "border-box",
              borderRadius: 12,
              border: `3px solid ${colors.lineStrong}`,
              background: fills[state],
            }}
          />
        ))}
      </div>
      <div style={{ fontSize: 26, color: colors.muted }}>
        {(isRunning && wordPoolLead(pool)) || "One stake, one table"}
      </div>
    </div>
  );
}

function Picks({ bet, plan }: { bet: Bet; plan: PicturePlan }): ReactNode {
  const { challenge } = bet;
  if (bet.pool)
    return <PoolProgressDrawing pool={bet.pool} isRunning={bet.status === "active" || bet.status === "pending"} />;
  if (!hasOptions(bet)) return <GuessDrawing bet={{ ...bet, terms: plan.terms }} />;
  const [own, other] = challenge ? [plan.rows[1 - challenge.option], plan.rows[challenge.option]] : [];
  if (challenge && own && other) {
    const both = { plan, isOpen: describeBet(bet).isOpen };
    return (
      <div style={row}>
        <Side {...both} option={own} name={plan.creator ?? ""} stake={bet.stake} />
        <div style={{ ...centred, flexGrow: 1, fontSize: 30, fontWeight: 700, color: colors.muted }}>vs</div>
        <Side {...both} option={other} name={wordOpponent(challenge, other)} stake={challenge.stake} />
      </div>
    );
  }
  return (
    <div style={{ ...column, gap: BAR_GAP, justifyContent: "center" }}>
      {plan.rows.map((option) => (
        <Bar key={option.id} plan={plan} option={option} />
      ))}
      {plan.more && <div style={{ ...centred, fontSize: 21, color: colors.muted }}>{plan.more}</div>}
    </div>
  );
}

function Question({ plan: { question, note } }: { plan: PicturePlan }): ReactNode {
  return (
    <div style={{ ...column, justifyContent: "center", height: question.height + (note?.height ?? 0) }}>
      <Fitted block={question}>{question.text}</Fitted>
      {note && (
        <div style={{ ...row, height: note.height, gap: 10, color: note.isWinner ? colors.green : colors.muted }}>
          {note.isWinner && <Trophy />}
          <Fitted block={note}>{note.text}</Fitted>
        </div>
      )}
    </div>
  );
}

function Card({ bet, plan }: { bet: Bet; plan: PicturePlan }): ReactNode {
  const { badge, isOpen, labels } = describeBet(bet);
  const hasTwoStakes = Boolean(bet.maxStake || bet.challenge);
  const size = hasTwoStakes ? 26 : 32;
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
          <Question plan={plan} />
          <Picks bet={bet} plan={plan} />
        </div>
        <div style={{ ...row, width: BODY.width, flexGrow: 1, gap: hasTwoStakes ? 28 : 44 }}>
          <Figure size={size} name="Total pot" value={formatDollars(bet.totalPot)} color={colors.accent} />
          <Figure size={size} name="Stake" value={wordStake(bet)} />
          {isOpen ? (
            <Figure size={size} name={labels.deadline} value={previewTime(bet.deadline, bet)} />
          ) : (
            <Figure size={size} name="Players" value={bet.participantCount.toLocaleString("en-US")} />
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
