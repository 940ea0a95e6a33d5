ALTER TABLE bets ADD repost_code text, ADD rematch_of text;
--> statement-breakpoint
CREATE INDEX bets_rematches ON bets (rematch_of) WHERE rematch_of IS NOT NULL;
--> statement-breakpoint
ALTER TABLE chat_members ADD home_space_id text;
--> statement-breakpoint
CREATE INDEX chat_members_user ON chat_members (platform, platform_user_id);
