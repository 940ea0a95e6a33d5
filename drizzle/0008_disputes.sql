-- Closing early brings the expected result forward, to before the deadline.
ALTER TABLE bets DROP CONSTRAINT bets_result_after_deadline,
  ADD CONSTRAINT bets_result_after_deadline CHECK (resolve_by >= least(deadline, closed_at));
--> statement-breakpoint
UPDATE bets SET dispute = dispute || jsonb_build_object(
    'creatorPlays', EXISTS (SELECT FROM participants p WHERE p.bet_id = bets.id AND p.user_id = bets.creator_id))
  WHERE dispute IS NOT NULL;
--> statement-breakpoint
ALTER TABLE comments ADD deleted boolean NOT NULL DEFAULT false;
