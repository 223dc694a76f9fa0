/** Repeats `attempt`, with exponential backoff, until it gives a result. */
export async function retry<Result>(longestPauseMilliseconds: number, attempt: () => Promise<Result | undefined>): Promise<Result> {
    for (let pause = 500; ; pause = Math.min(2 * pause, longestPauseMilliseconds)) {
        const result = await attempt();
        if (result !== undefined)
            return result;
        await new Promise((resolve) => setTimeout(resolve, pause));
    }
}
