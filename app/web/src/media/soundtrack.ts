import type { SoundFile } from "../manifest";
import type { Loop } from "../protocol";
import type { Downloads } from "./downloads";
import type { Library } from "./library";

export type Channel = "effects" | "voice" | "music" | "ambience";

/** Each is from 0 to 1. `volume` scales the other three, and ambience counts among the effects. */
export interface Volumes { volume: number; musicVolume: number; effectsVolume: number; voiceVolume: number }

interface Track { gain: GainNode; stop: () => void }
interface Output { context: AudioContext; buses: Record<Channel, GainNode> }

const crossFadeSeconds = 1.5;
/** A longer sound is decoded as it plays, which costs little memory but leaves a short gap in a loop. */
const longestDecodedSeconds = 90;
const mostEffects = 64;

/** A game's sounds, voices, music and ambience. A browser allows them only after the first touch or key. */
export class Soundtrack {
    private output: Output | undefined;
    private amplitudes: Record<Channel, number> = { effects: 1, voice: 1, music: 1, ambience: 1 };
    private readonly loops = new Map<Channel, Loop>();
    /** A track is listed from when it is asked for. One that is gone when its file arrives does not play. */
    private readonly tracks = new Map<Track, Channel>();
    private readonly shortSounds = new Map<string, Promise<AudioBuffer>>();

    constructor(private readonly library: Library, private readonly downloads: Downloads) {
        for (const type of ["pointerdown", "pointerup", "keydown"])
            addEventListener(type, () => { this.switchOn(); }, { capture: true });
        document.addEventListener("visibilitychange", () => {
            void (document.hidden ? this.output?.context.suspend() : this.output?.context.resume());
        });
    }

    setVolumes({ volume, musicVolume, effectsVolume, voiceVolume }: Volumes): void {
        // Loudness is heard roughly as the root of the amplitude.
        const amplitude = (own: number): number => (volume * own) ** 2;
        const effects = amplitude(effectsVolume);
        this.amplitudes = { effects, voice: amplitude(voiceVolume), music: amplitude(musicVolume), ambience: effects };
        for (const [channel, bus] of Object.entries(this.output?.buses ?? {}))
            bus.gain.value = this.amplitudes[channel as Channel];
    }

    /** Plays `loop` until another is given. */
    follow(channel: Channel, loop: Loop): void {
        const before = this.loops.get(channel);
        this.loops.set(channel, loop);
        if (before?.file !== loop.file) {
            this.stop(channel);
            this.play(loop.file, channel, loop.volume);
        } else if (before.volume !== loop.volume) {
            for (const { gain } of this.tracksOn(channel))
                gain.gain.setTargetAtTime(loop.volume, gain.context.currentTime, 0.02);
        }
    }

    /** `onBegin` is told how many seconds it lasts. */
    play(name: string, channel: Channel, volume = 1, onBegin?: (seconds: number) => void): void {
        const sound = this.library.find(name).sound;
        if (!sound || !this.output || this.tracksOn(channel).length >= mostEffects)
            return;
        const { context, buses } = this.output;
        const loops = this.loops.has(channel);
        // A voice that nobody hears must not hold up its line.
        if (!loops && this.amplitudes[channel] === 0)
            return;
        const track: Track = { gain: new GainNode(context, { gain: loops ? 0 : volume }), stop: () => undefined };
        track.gain.connect(buses[channel]);
        this.tracks.set(track, channel);

        const opening = sound.seconds > longestDecodedSeconds
            ? this.stream(context, sound, track, loops)
            : this.decode(context, sound, track, loops);
        opening.then((start) => {
            if (!this.tracks.has(track))
                return;
            start();
            if (loops)
                track.gain.gain.setTargetAtTime(this.loops.get(channel)?.volume ?? 1, context.currentTime, crossFadeSeconds / 3);
            onBegin?.(sound.seconds);
        }).catch(() => { this.release(track); });
    }

    /** Fades the channel out: slowly if it loops, otherwise just enough to avoid a click. */
    stop(channel: Channel): void {
        const seconds = this.loops.has(channel) ? crossFadeSeconds : 0.03;
        for (const track of this.tracksOn(channel)) {
            this.tracks.delete(track);
            track.gain.gain.setTargetAtTime(0, track.gain.context.currentTime, seconds / 4);
            setTimeout(() => { this.release(track); }, 1000 * seconds);
        }
    }

    private switchOn(): void {
        if (this.output) {
            if (this.output.context.state !== "running")
                void this.output.context.resume();
            return;
        }
        const context = new AudioContext();
        const bus = (channel: Channel): GainNode => {
            const node = new GainNode(context, { gain: this.amplitudes[channel] });
            node.connect(context.destination);
            return node;
        };
        this.output = { context, buses: { effects: bus("effects"), voice: bus("voice"), music: bus("music"), ambience: bus("ambience") } };
        for (const [channel, loop] of this.loops)
            this.play(loop.file, channel, loop.volume);
    }

    private tracksOn(channel: Channel): Track[] {
        return [...this.tracks].filter(([, its]) => its === channel).map(([track]) => track);
    }

    private release(track: Track): void {
        this.tracks.delete(track);
        track.stop();
        track.gain.disconnect();
    }

    private async decode(context: AudioContext, sound: SoundFile, track: Track, loop: boolean): Promise<() => void> {
        const decoding = this.shortSounds.get(sound.file)
            ?? this.downloads.get(sound.file).then(async (file) => context.decodeAudioData(await file.arrayBuffer()));
        if (sound.seconds < 3)
            this.shortSounds.set(sound.file, decoding);
        const source = new AudioBufferSourceNode(context, { buffer: await decoding, loop });
        source.onended = () => { this.release(track); };
        return () => {
            source.connect(track.gain);
            source.start();
            track.stop = () => { source.stop(); };
        };
    }

    private async stream(context: AudioContext, sound: SoundFile, track: Track, loop: boolean): Promise<() => void> {
        const file = await this.downloads.get(sound.file);
        return () => {
            const player = Object.assign(new Audio(URL.createObjectURL(file)), { loop });
            player.onended = () => { this.release(track); };
            track.stop = () => {
                player.pause();
                URL.revokeObjectURL(player.src);
            };
            context.createMediaElementSource(player).connect(track.gain);
            player.play().catch(() => { this.release(track); });
        };
    }
}
