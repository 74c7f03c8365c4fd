import { serve } from "./server.js";

const { url } = await serve("dist", { port: Number(process.env.PORT ?? 8080) });
console.log(`Aon Referee is at ${url} (Ctrl+C stops it)`);
