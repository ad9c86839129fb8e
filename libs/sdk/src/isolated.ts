/** A listener's bug is reported as uncaught, and does not keep the news from the other listeners. */
export function isolated(listener: () => void): void {
  try {
    listener();
  } catch (error) {
    queueMicrotask(() => {
      throw error;
    });
  }
}
