/** Leaves nothing behind when the command is interrupted. */

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/**
 * Runs `work`, and `cleanUp` after it however it ends: by returning, by throwing, or by a signal
 * such as Ctrl-C. The process then dies of that signal, as a shell expects.
 */
export async function withCleanup<Result>(work: () => Promise<Result>, cleanUp: () => void): Promise<Result> {
  const finish = (): void => {
    for (const signal of SIGNALS) process.off(signal, onSignal);
    process.off("exit", finish);
    cleanUp();
  };
  const onSignal = (signal: NodeJS.Signals): void => {
    finish();
    if (process.listenerCount(signal) === 0) process.kill(process.pid, signal);
  };
  // A class is marked on all cores, and each build and run has a listener.
  process.setMaxListeners(0);
  for (const signal of SIGNALS) process.on(signal, onSignal);
  process.on("exit", finish);
  try {
    return await work();
  } finally {
    finish();
  }
}
