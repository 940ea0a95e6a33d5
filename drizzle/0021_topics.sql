CREATE TABLE "notified_joins" (
	"bet_id" text PRIMARY KEY NOT NULL,
	"place" integer NOT NULL
);
--> statement-breakpoint
ALTER TABLE "bets" ADD COLUMN "last_call_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "notifications" ADD COLUMN "other_actors" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
-- Joins from before the upgrade are not news.
INSERT INTO notified_joins (bet_id, place) SELECT id, version FROM bets WHERE final_at IS NULL;--> statement-breakpoint
UPDATE bets SET last_call_at = greatest(deadline - interval '3 hours', created_at + (deadline - created_at) / 2)
  WHERE status = 'active' AND kind <> 'pool';
--> statement-breakpoint
CREATE INDEX "bets_last_call" ON "bets" USING btree ("last_call_at") WHERE "bets"."last_call_at" is not null;--> statement-breakpoint
-- A new topic starts as its nearest old one was set, so that someone who switched mail off gets none.
INSERT INTO notification_switches (user_id, topic, channel, is_on)
  SELECT s.user_id, later.topic, s.channel, s.is_on FROM notification_switches s
  JOIN (VALUES ('groupBet', 'invited'), ('closingSoon', 'invited'), ('postponed', 'result')) AS later (topic, nearest)
    ON later.nearest = s.topic;
