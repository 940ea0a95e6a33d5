ALTER TABLE "pictures" ALTER COLUMN "image" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "pictures" ALTER COLUMN "thumbnail" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "pictures" ADD COLUMN "stored_bytes" integer;--> statement-breakpoint
-- A value's length is in its header, so this neither reads nor copies a picture.
UPDATE "pictures" SET "stored_bytes" = octet_length("image") + octet_length("thumbnail");--> statement-breakpoint
ALTER TABLE "pictures" ALTER COLUMN "stored_bytes" SET NOT NULL;
