CREATE TABLE "email_links" (
	"token_hash" text PRIMARY KEY NOT NULL,
	"user_id" text NOT NULL,
	"purpose" text NOT NULL,
	"email" text NOT NULL,
	"expires_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
ALTER TABLE "password_resets" ADD COLUMN "mailed_to" text;--> statement-breakpoint
ALTER TABLE "users" ADD COLUMN "email_status" text DEFAULT 'unconfirmed' NOT NULL;--> statement-breakpoint
ALTER TABLE "users" ADD COLUMN "pending_email" text;--> statement-breakpoint
ALTER TABLE "email_links" ADD CONSTRAINT "email_links_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "email_links_user" ON "email_links" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "users_pending_email" ON "users" USING btree ("pending_email") WHERE "users"."pending_email" is not null;--> statement-breakpoint
-- Until now an address came with a password, or else from an identity provider, which vouched for it.
UPDATE users SET email_status = CASE WHEN password_hash IS NULL THEN 'confirmed' ELSE 'legacy' END WHERE email IS NOT NULL;
--> statement-breakpoint
CREATE TRIGGER not_deleted BEFORE INSERT ON email_links FOR EACH ROW EXECUTE FUNCTION refuse_deleted_in_row('user_id');
