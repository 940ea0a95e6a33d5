CREATE TABLE "chat_removals" (
	"platform" text NOT NULL,
	"space_id" text NOT NULL,
	"is_back" boolean DEFAULT false NOT NULL,
	"expires_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "chat_removals_platform_space_id_pk" PRIMARY KEY("platform","space_id")
);
