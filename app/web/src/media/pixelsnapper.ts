/**
 * Rounds the places of sprites to whole pixels, along one axis. Sprites that move together take their steps in the
 * same frames. If each were rounded alone, the things of a scrolling room would tremble against its background.
 */
export class PixelSnapper {
    private earlier = new Map<number, { exact: number; snapped: number }>();
    private places: typeof this.earlier = new Map();
    /** The whole pixels for each distance that a sprite has moved in this frame. */
    private steps = new Map<number, number>();

    beginFrame(): void {
        this.earlier = this.places;
        this.places = new Map();
        this.steps = new Map([[0, 0]]);
    }

    /** `id` tells which sprite of the last frame it is. */
    snap(id: number, exact: number): number {
        const before = this.earlier.get(id);
        let snapped = Math.round(exact);
        if (before) {
            const distance = Math.round(1e4 * (exact - before.exact));
            const step = this.steps.get(distance);
            if (step === undefined)
                this.steps.set(distance, snapped - before.snapped);
            else if (Math.abs(before.snapped + step - exact) <= 1.5)
                snapped = before.snapped + step;
        }
        this.places.set(id, { exact, snapped });
        return snapped;
    }
}
