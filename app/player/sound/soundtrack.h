#pragma once

#include "media/files/files.h"
#include "player/sound/speaker.h"
#include "player/sound/volumes.h"
#include "playthrough/view.h"

#include <QThreadPool>
#include <atomic>

namespace latchkey::player {

/// A game's sounds, voices, music and ambience. Files are opened off the GUI thread, and decoded as they
/// play. A bad one is silent.
class Soundtrack : public QObject
{
    Q_OBJECT

public:
    Soundtrack();
    ~Soundtrack() override;

    /// No file and no device is opened before this. What was asked for until then still plays.
    void switchOn();
    void setVolumes(const Volumes &volumes);

    /// Plays these loops, and reads all further sounds from \a files.
    void follow(std::shared_ptr<const Files> files, const View::Loop &music, const View::Loop &ambience);
    void play(const std::string &file, Channel channel, double level = 1);
    void stop(Channel channel);

signals:
    void voiceBegan(double seconds);

private:
    struct Request
    {
        QString file;
        Channel channel;
        double level;
        int generation; ///< Of its channel. stop() increments that, which cancels the request.
    };

    [[nodiscard]] double amplitude(Channel channel) const;
    void followLoops();

    void open(const Request &request);
    void deliver(const Request &request, const std::shared_ptr<SoundStream> &sound);
    [[nodiscard]] std::atomic<int> &generation(Channel channel)
    {
        return m_generations[static_cast<std::size_t>(channel)];
    }

    std::shared_ptr<const Files> m_files;
    std::map<Channel, View::Loop> m_wanted;
    std::map<Channel, View::Loop> m_loops; ///< Those that are playing: none at the volume 0.
    std::array<std::atomic<int>, allChannels.size()> m_generations{};
    QList<Request> m_waiting;
    int m_pendingRequests = 0;
    Volumes m_volumes;
    bool m_on = false;
    std::unique_ptr<Speaker> m_speaker;
    QThreadPool m_openers;
};

} // namespace latchkey::player
