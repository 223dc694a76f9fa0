#include "player/sound/soundtrack.h"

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

void Soundtrack::setVolume(double volume)
{
    // Loudness is heard roughly as the root of the amplitude.
    m_volume = volume * volume;
    if (m_speaker)
        m_speaker->change([volume = m_volume](Mixer &mixer) { mixer.setVolume(volume); });
    followLoops();
}

void Soundtrack::follow(const Moment &moment)
{
    m_moment = moment;
    followLoops();
}

void Soundtrack::followLoops()
{
    for (const auto &[channel, part] :
         {std::pair{Channel::Music, Scenery::Music}, std::pair{Channel::Ambience, Scenery::Ambience}}) {
        const Loop loop = wantedLoop(part);
        const Loop before = std::exchange(m_loops[channel], loop);
        if (before.file != loop.file) {
            stop(channel);
            request(loop.file, channel);
        } else if (before.level != loop.level && m_speaker) {
            m_speaker->change(
                [channel = channel, loop](Mixer &mixer) { mixer.setLevel(channel, loop.level); });
        }
    }
}

Soundtrack::Loop Soundtrack::wantedLoop(Scenery part) const
{
    if (!m_moment || m_volume <= 0)
        return {};
    const World world = m_moment.world();
    const std::string &file = world.scenery(world.state().location, part);
    const State::Sound *started = world.loop(part);
    return {file, world.state().volume * (started && started->file == file ? started->volume : 1)};
}

void Soundtrack::play(const Cue &cue)
{
    if (const auto *sound = std::get_if<cue::Sound>(&cue.what))
        request(sound->file, Channel::Effects, sound->volume);
    else if (const auto *line = std::get_if<cue::Line>(&cue.what))
        request(line->voice, Channel::Voice);
}

void Soundtrack::stop(Channel channel)
{
    ++round(channel);
    if (m_speaker)
        m_speaker->change([channel](Mixer &mixer) { mixer.stop(channel); });
}

void Soundtrack::request(const std::string &file, Channel channel, double level)
{
    constexpr int mostUnderWay = 64;
    if (file.empty() || m_volume <= 0 || (channel == Channel::Effects && m_underWay >= mostUnderWay))
        return;
    ++m_underWay;
    const Request request{QString::fromStdString(file), channel, level, round(channel)};
    if (m_on)
        open(request);
    else
        m_waiting += request;
}

void Soundtrack::open(const Request &request)
{
    m_openers.start([this, request, story = m_moment.story] {
        // After quick changes of room, most of the music that was asked for is no longer wanted.
        std::shared_ptr<SoundStream> sound;
        if (request.round == round(request.channel))
            sound = openSound(*story->file.files, request.file).value_or(nullptr);
        QMetaObject::invokeMethod(this, [this, request, sound] { deliver(request, sound); });
    });
}

void Soundtrack::deliver(const Request &request, const std::shared_ptr<SoundStream> &sound)
{
    --m_underWay;
    if (request.round != round(request.channel) || !sound)
        return;
    if (!m_speaker)
        m_speaker = std::make_unique<Speaker>();
    const auto loop = m_loops.find(request.channel);
    const double level = loop == m_loops.end() ? request.level : loop->second.level;
    m_speaker->change([sound, level, channel = request.channel, volume = m_volume](Mixer &mixer) {
        mixer.setVolume(volume);
        mixer.play(sound, channel, level);
    });
    if (request.channel == Channel::Voice)
        emit voiceBegan(std::chrono::duration<double>(sound->duration()).count());
}

} // namespace latchkey::player
