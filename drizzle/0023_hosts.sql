ALTER TABLE "users" ADD COLUMN "is_host" boolean DEFAULT false NOT NULL;--> statement-breakpoint
CREATE INDEX "users_hosts" ON "users" USING btree ("id") WHERE "users"."is_host";--> statement-breakpoint
CREATE TABLE "host_log" (
	"place" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY,
	"host_id" text,
	"action" text NOT NULL,
	"person_id" text,
	"bet_id" text,
	"created_at" timestamp (3) with time zone DEFAULT potluck_now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "reports" (
	"reporter_id" text NOT NULL,
	"bet_id" text,
	"comment_id" text,
	"person_id" text,
	"reason" text NOT NULL,
	"created_at" timestamp (3) with time zone DEFAULT potluck_now() NOT NULL,
	CONSTRAINT "reports_one_subject" CHECK (num_nonnulls(bet_id, comment_id, person_id) = 1)
);
--> statement-breakpoint
ALTER TABLE "host_log" ADD CONSTRAINT "host_log_host_id_users_id_fk" FOREIGN KEY ("host_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "host_log" ADD CONSTRAINT "host_log_person_id_users_id_fk" FOREIGN KEY ("person_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "reports" ADD CONSTRAINT "reports_reporter_id_users_id_fk" FOREIGN KEY ("reporter_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "reports" ADD CONSTRAINT "reports_bet_id_bets_id_fk" FOREIGN KEY ("bet_id") REFERENCES "public"."bets"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "reports" ADD CONSTRAINT "reports_comment_id_comments_id_fk" FOREIGN KEY ("comment_id") REFERENCES "public"."comments"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "reports" ADD CONSTRAINT "reports_person_id_users_id_fk" FOREIGN KEY ("person_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "host_log_host" ON "host_log" USING btree ("host_id");--> statement-breakpoint
CREATE INDEX "host_log_person" ON "host_log" USING btree ("person_id");--> statement-breakpoint
CREATE UNIQUE INDEX "reports_once" ON "reports" USING btree ("reporter_id",coalesce(bet_id, comment_id, person_id));--> statement-breakpoint
CREATE INDEX "reports_comment" ON "reports" USING btree ("comment_id");--> statement-breakpoint
CREATE INDEX "reports_person" ON "reports" USING btree ("person_id");--> statement-breakpoint
CREATE TRIGGER not_deleted BEFORE INSERT ON reports FOR EACH ROW EXECUTE FUNCTION refuse_deleted_in_row('reporter_id', 'person_id');
