/** Gives way to input and to painting, but not for long. */
export function untilIdle(): Promise<unknown> {
    return new Promise((resolve) => {
        if (typeof requestIdleCallback === "function")
            requestIdleCallback(resolve, { timeout: 200 });
        else
            setTimeout(resolve);
    });
}

/** A browser may count as idle the moment before a frame. This does not wait for one, since a hidden tab has none. */
export async function untilPainted(): Promise<void> {
    await new Promise((resolve) => setTimeout(resolve, 60));
    await untilIdle();
}
