#pragma once

#include "player/flow/moment.h"
#include "player/sound/speaker.h"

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
    void setVolume(double volume);

    /// Plays the music and the ambience of that moment.
    void follow(const Moment &moment);
    void play(const Cue &cue);
    void stop(Channel channel);

signals:
    void voiceBegan(double seconds);

private:
    struct Request
    {
        QString file;
        Channel channel;
        double level;
        int round; ///< Of its channel. The request is void once that has been stopped.
    };

    struct Loop
    {
        std::string file;
        double level = 1;
    };

    [[nodiscard]] Loop wantedLoop(Scenery part) const;
    void followLoops();
    void request(const std::string &file, Channel channel, double level = 1);
    void open(const Request &request);
    void deliver(const Request &request, const std::shared_ptr<SoundStream> &sound);
    [[nodiscard]] std::atomic<int> &round(Channel channel)
    {
        return m_rounds[static_cast<std::size_t>(channel)];
    }

    Moment m_moment;
    std::map<Channel, Loop> m_loops;
    std::array<std::atomic<int>, 4> m_rounds{};
    QList<Request> m_waiting;
    int m_underWay = 0;
    double m_volume = 1;
    bool m_on = false;
    std::unique_ptr<Speaker> m_speaker;
    QThreadPool m_openers;
};

} // namespace latchkey::player
