// `npm start`: gets ready, then becomes the command, in the folder where the user typed it.
import "./ready.mjs";

process.chdir(process.env.INIT_CWD ?? ".");
await import("../dist/cli/tromino.cjs");
