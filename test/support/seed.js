import fc from "fast-check";

// The same cases on every run; SEED=7 npm test tries others.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 20261225) });
