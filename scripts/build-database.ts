import { buildReadyMade } from "../api/platform/database/embedded/ready-made.ts";

await buildReadyMade();
