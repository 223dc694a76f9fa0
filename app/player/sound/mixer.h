#pragma once

#include "media/sound/soundstream.h"

#include <array>
#include <span>
#include <vector>

namespace latchkey::player {

enum class Channel : std::uint8_t {
    Effects,  ///< Any number at once.
    Voice,    ///< One at a time.
    Music,    ///< Loops, and cross-fades to the next.
    Ambience, ///< Likewise.
};

inline constexpr std::array allChannels{Channel::Effects, Channel::Voice, Channel::Music, Channel::Ambience};

/// Adds up sounds of any rate into one stream of stereo samples.
class Mixer
{
public:
    static constexpr int rate = 44'100;
    static constexpr int channels = 2;
    static constexpr double crossFadeSeconds = 1.5;

    /// \a level is the sound's own volume, from 0 to 1.
    void play(std::shared_ptr<SoundStream> sound, Channel channel, double level = 1);
    void setLevel(Channel channel, double level);
    /// Fades the channel out: slowly if it loops, otherwise just enough to avoid a click.
    void stop(Channel channel);
    /// A factor on all that \a channel plays, now and later.
    void setVolume(Channel channel, double volume);

    [[nodiscard]] bool isSilent() const { return m_tracks.empty(); }
    /// Fills \a samples with what comes next.
    void mix(std::span<qint16> samples);

private:
    struct Track
    {
        std::shared_ptr<SoundStream> sound;
        Channel channel = Channel::Effects;
        float level = 1;
        float gain = 1;     ///< Of its fade.
        float gainStep = 0; ///< For each frame.
        bool done = false;

        Sound piece;
        qsizetype nextSample = 0; ///< In the piece.
        // Resampling interpolates linearly between these two frames of the sound.
        std::array<float, channels> from{};
        std::array<float, channels> to{};
        double phase = 2; ///< 0 at `from`, 1 at `to`. It starts at 2 so that both are read first.
        bool hasEnded = false;

        void advance();
        void addTo(std::span<float> sums, float volume);
    };

    std::vector<Track> m_tracks;
    std::vector<float> m_sums;
    std::array<float, allChannels.size()> m_volumes{1, 1, 1, 1};
};

} // namespace latchkey::player
