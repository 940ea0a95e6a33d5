CREATE TABLE "pool_questions" (
	"bet_id" text NOT NULL,
	"id" integer NOT NULL,
	"question" text NOT NULL,
	"kind" text NOT NULL,
	"terms" jsonb NOT NULL,
	"round" text,
	"sheet" integer NOT NULL,
	"points" integer NOT NULL,
	"deadline" timestamp (3) with time zone NOT NULL,
	"locks_at" timestamp (3) with time zone NOT NULL,
	"bars_creator" boolean DEFAULT false NOT NULL,
	"last_call_at" timestamp (3) with time zone,
	"result" jsonb,
	"stood_in" boolean DEFAULT false NOT NULL,
	"best_score" double precision,
	CONSTRAINT "pool_questions_bet_id_id_pk" PRIMARY KEY("bet_id","id")
);
--> statement-breakpoint
CREATE TABLE "pool_scores" (
	"bet_id" text NOT NULL,
	"sheet" integer NOT NULL,
	"user_id" text NOT NULL,
	"points" integer NOT NULL,
	"rank" integer NOT NULL,
	"place" integer NOT NULL,
	CONSTRAINT "pool_scores_bet_id_sheet_user_id_pk" PRIMARY KEY("bet_id","sheet","user_id")
);
--> statement-breakpoint
CREATE TABLE "pool_sheets" (
	"bet_id" text NOT NULL,
	"sheet" integer NOT NULL,
	"user_id" text NOT NULL,
	"picks" jsonb NOT NULL,
	CONSTRAINT "pool_sheets_bet_id_sheet_user_id_pk" PRIMARY KEY("bet_id","sheet","user_id")
);
--> statement-breakpoint
CREATE TABLE "repeats" (
	"id" text PRIMARY KEY NOT NULL,
	"every" text NOT NULL,
	"time_zone" text NOT NULL,
	"first_deadline" timestamp (3) with time zone NOT NULL,
	"unjoined" integer DEFAULT 0 NOT NULL,
	"stopped" text
);
--> statement-breakpoint
CREATE TABLE "group_bars" (
	"group_id" text NOT NULL,
	"user_id" text NOT NULL,
	CONSTRAINT "group_bars_group_id_user_id_pk" PRIMARY KEY("group_id","user_id")
);
--> statement-breakpoint
CREATE TABLE "group_members" (
	"group_id" text NOT NULL,
	"user_id" text NOT NULL,
	"role" text NOT NULL,
	"muted" boolean DEFAULT false NOT NULL,
	"joined_at" timestamp (3) with time zone DEFAULT potluck_now() NOT NULL,
	CONSTRAINT "group_members_group_id_user_id_pk" PRIMARY KEY("group_id","user_id")
);
--> statement-breakpoint
CREATE TABLE "groups" (
	"id" text PRIMARY KEY NOT NULL,
	"code" text NOT NULL,
	"invite_code" text NOT NULL,
	"name" text NOT NULL,
	"is_public" boolean DEFAULT false NOT NULL,
	"members_only" boolean DEFAULT false NOT NULL,
	"only_organisers_create" boolean DEFAULT false NOT NULL,
	"hold_hours" integer,
	"deleted_at" timestamp (3) with time zone,
	"created_at" timestamp (3) with time zone DEFAULT potluck_now() NOT NULL,
	CONSTRAINT "groups_code_unique" UNIQUE("code"),
	CONSTRAINT "groups_invite_code_unique" UNIQUE("invite_code"),
	CONSTRAINT "groups_public_or_members_only" CHECK (not ("groups"."is_public" and "groups"."members_only"))
);
--> statement-breakpoint
CREATE TABLE "season_members" (
	"season_id" text NOT NULL,
	"user_id" text NOT NULL,
	CONSTRAINT "season_members_season_id_user_id_pk" PRIMARY KEY("season_id","user_id")
);
--> statement-breakpoint
CREATE TABLE "seasons" (
	"id" text PRIMARY KEY NOT NULL,
	"group_id" text NOT NULL,
	"name" text NOT NULL,
	"started_at" timestamp (3) with time zone DEFAULT potluck_now() NOT NULL,
	"ended_at" timestamp (3) with time zone
);
--> statement-breakpoint
DROP INDEX "bet_events_former_judges";--> statement-breakpoint
ALTER TABLE "bets" ADD COLUMN "group_id" text;--> statement-breakpoint
ALTER TABLE "bets" ADD COLUMN "season_id" text;--> statement-breakpoint
ALTER TABLE "bets" ADD COLUMN "hold_hours" integer;--> statement-breakpoint
ALTER TABLE "bets" ADD COLUMN "is_left_out" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "bets" ADD COLUMN "stand_in_id" text;--> statement-breakpoint
ALTER TABLE "bets" ADD COLUMN "repeat_id" text;--> statement-breakpoint
ALTER TABLE "bets" ADD COLUMN "opens_next" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "pool_questions" ADD CONSTRAINT "pool_questions_bet_id_bets_id_fk" FOREIGN KEY ("bet_id") REFERENCES "public"."bets"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "group_bars" ADD CONSTRAINT "group_bars_group_id_groups_id_fk" FOREIGN KEY ("group_id") REFERENCES "public"."groups"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "group_bars" ADD CONSTRAINT "group_bars_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "group_members" ADD CONSTRAINT "group_members_group_id_groups_id_fk" FOREIGN KEY ("group_id") REFERENCES "public"."groups"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "group_members" ADD CONSTRAINT "group_members_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "season_members" ADD CONSTRAINT "season_members_season_id_seasons_id_fk" FOREIGN KEY ("season_id") REFERENCES "public"."seasons"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "season_members" ADD CONSTRAINT "season_members_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "seasons" ADD CONSTRAINT "seasons_group_id_groups_id_fk" FOREIGN KEY ("group_id") REFERENCES "public"."groups"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "pool_questions_last_call" ON "pool_questions" USING btree ("last_call_at") WHERE "pool_questions"."last_call_at" is not null;--> statement-breakpoint
CREATE UNIQUE INDEX "pool_scores_order" ON "pool_scores" USING btree ("bet_id","sheet","place") WHERE "pool_scores"."place" > 0;--> statement-breakpoint
CREATE INDEX "pool_sheets_user" ON "pool_sheets" USING btree ("user_id","bet_id");--> statement-breakpoint
CREATE INDEX "group_bars_user" ON "group_bars" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "group_members_user" ON "group_members" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "season_members_user" ON "season_members" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "seasons_group" ON "seasons" USING btree ("group_id","started_at");--> statement-breakpoint
CREATE UNIQUE INDEX "seasons_current" ON "seasons" USING btree ("group_id") WHERE "seasons"."ended_at" is null;--> statement-breakpoint
ALTER TABLE "bets" ADD CONSTRAINT "bets_group_id_groups_id_fk" FOREIGN KEY ("group_id") REFERENCES "public"."groups"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "bets" ADD CONSTRAINT "bets_season_id_seasons_id_fk" FOREIGN KEY ("season_id") REFERENCES "public"."seasons"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "bets" ADD CONSTRAINT "bets_stand_in_id_users_id_fk" FOREIGN KEY ("stand_in_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "bets" ADD CONSTRAINT "bets_repeat_id_repeats_id_fk" FOREIGN KEY ("repeat_id") REFERENCES "public"."repeats"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "bet_events_outsiders" ON "bet_events" USING btree ("actor_id") WHERE kind in ('judge_left', 'ruled', 'results_entered', 'left_out', 'counted_again', 'repeat_stopped');--> statement-breakpoint
CREATE INDEX "bets_group" ON "bets" USING btree ("group_id","created_at") WHERE "bets"."group_id" is not null;--> statement-breakpoint
CREATE INDEX "bets_stand_in" ON "bets" USING btree ("stand_in_id") WHERE "bets"."stand_in_id" is not null;--> statement-breakpoint
CREATE INDEX "bets_opening_next" ON "bets" USING btree ("repeat_id") WHERE opens_next;--> statement-breakpoint
CREATE INDEX "bets_next_due" ON "bets" USING btree ("id") WHERE opens_next and status <> 'active';
--> statement-breakpoint
CREATE TRIGGER not_deleted BEFORE INSERT ON group_members FOR EACH ROW EXECUTE FUNCTION refuse_deleted_in_row('user_id');
--> statement-breakpoint
CREATE TRIGGER not_deleted BEFORE INSERT ON group_bars FOR EACH ROW EXECUTE FUNCTION refuse_deleted_in_row('user_id');
--> statement-breakpoint
CREATE TRIGGER not_deleted BEFORE INSERT ON season_members FOR EACH ROW EXECUTE FUNCTION refuse_deleted_in_row('user_id');
