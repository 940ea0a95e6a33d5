CREATE TABLE "guest_merges" (
	"guest_id" text NOT NULL,
	"user_id" text NOT NULL,
	"confirmed" boolean DEFAULT false NOT NULL,
	"created_at" timestamp (3) with time zone DEFAULT potluck_now() NOT NULL,
	CONSTRAINT "guest_merges_guest_id_user_id_pk" PRIMARY KEY("guest_id","user_id")
);
--> statement-breakpoint
CREATE TABLE "sign_in_links" (
	"user_id" text NOT NULL,
	"purpose" text NOT NULL,
	"token_hash" text NOT NULL,
	"expires_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "sign_in_links_user_id_purpose_pk" PRIMARY KEY("user_id","purpose"),
	CONSTRAINT "sign_in_links_token_hash_unique" UNIQUE("token_hash")
);
--> statement-breakpoint
ALTER TABLE "sessions" ADD COLUMN "switched" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "guest_merges" ADD CONSTRAINT "guest_merges_guest_id_users_id_fk" FOREIGN KEY ("guest_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "guest_merges" ADD CONSTRAINT "guest_merges_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "sign_in_links" ADD CONSTRAINT "sign_in_links_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "guest_merges_user" ON "guest_merges" USING btree ("user_id");--> statement-breakpoint
CREATE TRIGGER not_deleted BEFORE INSERT ON guest_merges FOR EACH ROW EXECUTE FUNCTION refuse_deleted_in_row('guest_id', 'user_id');
--> statement-breakpoint
CREATE TRIGGER not_deleted BEFORE INSERT ON sign_in_links FOR EACH ROW EXECUTE FUNCTION refuse_deleted_in_row('user_id');
