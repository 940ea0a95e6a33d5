ALTER TABLE "password_resets" ADD COLUMN "mail_due_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "password_resets" ADD COLUMN "mail_attempts" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "password_resets" ADD COLUMN "next" text;--> statement-breakpoint
CREATE INDEX "password_resets_mail_due" ON "password_resets" USING btree ("mail_due_at") WHERE "password_resets"."mail_due_at" is not null;
