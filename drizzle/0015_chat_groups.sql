CREATE TABLE "chat_channels" (
	"platform" text NOT NULL,
	"space_id" text NOT NULL,
	"channel_id" text NOT NULL,
	"group_id" text NOT NULL,
	CONSTRAINT "chat_channels_platform_space_id_channel_id_pk" PRIMARY KEY("platform","space_id","channel_id")
);
--> statement-breakpoint
CREATE TABLE "chat_posts" (
	"id" text PRIMARY KEY NOT NULL,
	"platform" text NOT NULL,
	"space_id" text NOT NULL,
	"channel_id" text NOT NULL,
	"bet_id" text NOT NULL,
	"leased_until" timestamp (3) with time zone,
	"created_at" timestamp (3) with time zone DEFAULT potluck_now() NOT NULL,
	CONSTRAINT "chat_posts_place" UNIQUE("bet_id","platform","space_id","channel_id")
);
--> statement-breakpoint
ALTER TABLE "chat_cards" ADD COLUMN "rounds_told_version" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "chat_channels" ADD CONSTRAINT "chat_channels_group_id_groups_id_fk" FOREIGN KEY ("group_id") REFERENCES "public"."groups"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "chat_channels_group" ON "chat_channels" USING btree ("group_id");