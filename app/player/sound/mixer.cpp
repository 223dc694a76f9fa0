#include "player/sound/mixer.h"

#include <algorithm>
#include <cmath>

namespace latchkey::player {

namespace {

bool loops(Channel channel)
{
    return channel == Channel::Music || channel == Channel::Ambience;
}

float fadeStep(Channel channel)
{
    constexpr double cutSeconds = 0.02;
    return static_cast<float>(1 / ((loops(channel) ? Mixer::crossFadeSeconds : cutSeconds) * Mixer::rate));
}

} // namespace

void Mixer::play(std::shared_ptr<SoundStream> sound, Channel channel, double level)
{
    constexpr std::size_t mostTracks = 32;
    if (channel != Channel::Effects)
        stop(channel);
    else if (m_tracks.size() >= mostTracks)
        return;
    const bool fadesIn = loops(channel);
    m_tracks.push_back({.sound = std::move(sound),
                        .channel = channel,
                        .level = static_cast<float>(level),
                        .gain = fadesIn ? 0.0F : 1.0F,
                        .gainStep = fadesIn ? fadeStep(channel) : 0});
}

void Mixer::setLevel(Channel channel, double level)
{
    for (Track &track : m_tracks) {
        if (track.channel == channel && track.gainStep >= 0)
            track.level = static_cast<float>(level);
    }
}

void Mixer::stop(Channel channel)
{
    for (Track &track : m_tracks) {
        if (track.channel == channel)
            track.gainStep = -fadeStep(channel);
    }
}

void Mixer::setVolume(Channel channel, double volume)
{
    m_volumes[static_cast<std::size_t>(channel)] = static_cast<float>(volume);
}

void Mixer::Track::advance()
{
    from = to;
    if (nextSample == piece.samples.size() && !hasEnded) {
        Sound next = sound->next();
        if (next.samples.isEmpty() && loops(channel)) {
            sound->rewind();
            next = sound->next();
        }
        if (!next.samples.isEmpty()) {
            piece = std::move(next);
            nextSample = 0;
        }
    }
    if (nextSample == piece.samples.size()) {
        done = std::exchange(hasEnded, true);
        return;
    }
    for (int side = 0; side < channels; ++side)
        to[side] = piece.samples.at(nextSample + side % piece.channels);
    nextSample += piece.channels;
}

void Mixer::Track::addTo(std::span<float> sums, float volume)
{
    for (std::size_t at = 0; at + 1 < sums.size() && !done; at += channels) {
        for (; phase >= 1; --phase)
            advance();
        if (done)
            return;
        for (int side = 0; side < channels; ++side)
            sums[at + side] +=
                volume * level * gain * (from[side] + (to[side] - from[side]) * static_cast<float>(phase));
        gain = std::min(gain + gainStep, 1.0F);
        phase += static_cast<double>(piece.rate) / rate;
        done = gain <= 0;
    }
}

void Mixer::mix(std::span<qint16> samples)
{
    m_sums.assign(samples.size(), 0);
    for (Track &track : m_tracks)
        track.addTo(m_sums, m_volumes[static_cast<std::size_t>(track.channel)]);
    std::erase_if(m_tracks, [](const Track &track) { return track.done; });
    std::ranges::transform(m_sums, samples.begin(), [](float sum) {
        return static_cast<qint16>(std::clamp(sum, -32'768.0F, 32'767.0F));
    });
}

} // namespace latchkey::player
