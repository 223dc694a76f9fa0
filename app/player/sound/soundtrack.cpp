#include "player/sound/soundtrack.h"

#include <cmath>

namespace latchkey::player {

Soundtrack::Soundtrack()
{
    // Enough that music and ambience cannot hold up an effect.
    m_openers.setMaxThreadCount(3);
}

Soundtrack::~Soundtrack()
{
    m_openers.clear();
}

void Soundtrack::switchOn()
{
    m_on = true;
    for (const Request &request : std::exchange(m_waiting, {}))
        open(request);
}

void Soundtrack::setVolumes(const Volumes &volumes)
{
    m_volumes = volumes;
    if (m_speaker) {
        for (const Channel channel : allChannels)
            m_speaker->change(
                [channel, volume = amplitude(channel)](Mixer &mixer) { mixer.setVolume(channel, volume); });
    }
    followLoops();
}

double Soundtrack::amplitude(Channel channel) const
{
    const double own = channel == Channel::Music
                           ? m_volumes.music
                           : (channel == Channel::Voice ? m_volumes.voice : m_volumes.effects);
    // Loudness is heard roughly as the root of the amplitude.
    return std::pow(m_volumes.overall * own, 2);
}

void Soundtrack::follow(std::shared_ptr<const Files> files, const View::Loop &music,
                        const View::Loop &ambience)
{
    m_files = std::move(files);
    m_wanted[Channel::Music] = music;
    m_wanted[Channel::Ambience] = ambience;
    followLoops();
}

void Soundtrack::followLoops()
{
    for (const auto &[channel, wanted] : m_wanted) {
        const View::Loop loop = amplitude(channel) > 0 ? wanted : View::Loop();
        const View::Loop before = std::exchange(m_loops[channel], loop);
        if (before.file != loop.file) {
            stop(channel);
            play(loop.file, channel);
        } else if (before.volume != loop.volume && m_speaker) {
            m_speaker->change(
                [channel = channel, loop](Mixer &mixer) { mixer.setLevel(channel, loop.volume); });
        }
    }
}

void Soundtrack::stop(Channel channel)
{
    ++generation(channel);
    if (m_speaker)
        m_speaker->change([channel](Mixer &mixer) { mixer.stop(channel); });
}

void Soundtrack::play(const std::string &file, Channel channel, double level)
{
    constexpr int mostPendingRequests = 64;
    if (file.empty() || amplitude(channel) <= 0
        || (channel == Channel::Effects && m_pendingRequests >= mostPendingRequests))
        return;
    ++m_pendingRequests;
    const Request request{QString::fromStdString(file), channel, level, generation(channel)};
    if (m_on)
        open(request);
    else
        m_waiting += request;
}

void Soundtrack::open(const Request &request)
{
    m_openers.start([this, request, files = m_files] {
        // After quick changes of room, most of the music that was asked for is no longer wanted.
        std::shared_ptr<SoundStream> sound;
        if (request.generation == generation(request.channel))
            sound = openSound(*files, request.file).value_or(nullptr);
        QMetaObject::invokeMethod(this, [this, request, sound] { deliver(request, sound); });
    });
}

void Soundtrack::deliver(const Request &request, const std::shared_ptr<SoundStream> &sound)
{
    --m_pendingRequests;
    if (request.generation != generation(request.channel) || !sound)
        return;
    if (!m_speaker)
        m_speaker = std::make_unique<Speaker>();
    const auto loop = m_loops.find(request.channel);
    const double level = loop == m_loops.end() ? request.level : loop->second.volume;
    m_speaker->change(
        [sound, level, channel = request.channel, volume = amplitude(request.channel)](Mixer &mixer) {
            mixer.setVolume(channel, volume);
            mixer.play(sound, channel, level);
        });
    if (request.channel == Channel::Voice)
        emit voiceBegan(std::chrono::duration<double>(sound->duration()).count());
}

} // namespace latchkey::player
