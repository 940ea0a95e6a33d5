CREATE TABLE "deliveries" (
	"id" text PRIMARY KEY NOT NULL,
	"channel" text NOT NULL,
	"user_id" text NOT NULL,
	"target" text DEFAULT '' NOT NULL,
	"kind" text NOT NULL,
	"subject_id" text,
	"details" jsonb,
	"due_at" timestamp (3) with time zone,
	"attempts" integer DEFAULT 0 NOT NULL,
	"failure" text,
	"created_at" timestamp (3) with time zone DEFAULT potluck_now() NOT NULL
);
--> statement-breakpoint
CREATE INDEX "deliveries_due" ON "deliveries" USING btree ("channel","due_at") WHERE "deliveries"."due_at" is not null;--> statement-breakpoint
CREATE INDEX "deliveries_recipient" ON "deliveries" USING btree ("user_id","target","created_at");--> statement-breakpoint
-- Messages that are waiting move to the outbox. One for chat keeps its id, since a bot may hold a lease on it.
INSERT INTO deliveries (id, channel, user_id, target, kind, subject_id, details, due_at, attempts, created_at)
  SELECT id, 'chat', user_id, '', 'notification', id, jsonb_build_object('direct', chat_direct), chat_due_at, 0, created_at
    FROM notifications WHERE chat_due_at IS NOT NULL
  UNION ALL
  SELECT 'msg_' || id, 'mail', user_id, '', 'notification', id, NULL, mail_due_at, mail_attempts, created_at
    FROM notifications WHERE mail_due_at IS NOT NULL
  UNION ALL
  SELECT r.token_hash, 'mail', r.user_id, u.email, 'password_reset', NULL, jsonb_build_object('next', r.next),
      r.mail_due_at, r.mail_attempts, r.expires_at
    FROM password_resets r JOIN users u ON u.id = r.user_id WHERE r.mail_due_at IS NOT NULL AND u.email IS NOT NULL;
--> statement-breakpoint
-- The requests for a mail that are left in password_resets have expired, and are swept like any other row.
ALTER TABLE "password_resets" DROP COLUMN "mail_due_at", DROP COLUMN "mail_attempts", DROP COLUMN "next";--> statement-breakpoint
ALTER TABLE "notifications" DROP COLUMN "mail_due_at", DROP COLUMN "mail_attempts", DROP COLUMN "chat_due_at", DROP COLUMN "chat_direct";
