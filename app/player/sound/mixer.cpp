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

void Mixer::play(Sound sound, Channel channel, double level)
{
    constexpr std::size_t mostTracks = 32;
    if (channel != Channel::Effects)
        stop(channel);
    else if (m_tracks.size() >= mostTracks)
        return;
    if (sound.samples.size() < sound.channels)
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

void Mixer::Track::addTo(std::span<float> sums)
{
    const qint16 *samples = sound.samples.constData();
    const qsizetype frames = sound.samples.size() / sound.channels;
    const double pace = static_cast<double>(sound.rate) / rate;
    for (std::size_t at = 0; at + 1 < sums.size() && !done; at += channels) {
        const auto frame = static_cast<qsizetype>(position);
        const qsizetype next = frame + 1 < frames ? frame + 1 : (loops(channel) ? 0 : frame);
        const auto share = static_cast<float>(position - static_cast<double>(frame));
        for (int side = 0; side < channels; ++side) {
            const float from = samples[frame * sound.channels + side % sound.channels];
            const float to = samples[next * sound.channels + side % sound.channels];
            sums[at + side] += level * gain * (from + (to - from) * share);
        }
        gain = std::min(gain + gainStep, 1.0F);
        position += pace;
        const bool isThrough = position >= static_cast<double>(frames);
        done = gain <= 0 || (isThrough && !loops(channel));
        if (isThrough)
            position = std::fmod(position, frames);
    }
}

void Mixer::mix(std::span<qint16> samples)
{
    m_sums.assign(samples.size(), 0);
    for (Track &track : m_tracks)
        track.addTo(m_sums);
    std::erase_if(m_tracks, [](const Track &track) { return track.done; });
    std::ranges::transform(m_sums, samples.begin(), [this](float sum) {
        return static_cast<qint16>(std::clamp(sum * m_volume, -32'768.0F, 32'767.0F));
    });
}

} // namespace latchkey::player
