-- A site's session names the login that was made for its popup, so that signing out ends both.
ALTER TABLE sessions ADD login_id text;
