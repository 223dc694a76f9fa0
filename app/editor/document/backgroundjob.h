#pragma once

#include <QThreadPool>

#include <atomic>
#include <functional>

namespace latchkey::editor {

/// Does one piece of work at a time on a thread of its own. Only the newest counts: starting another cancels
/// the one before, whose result is then dropped.
class BackgroundJob
{
public:
    /// Runs on the thread that made the job.
    using Delivery = std::function<void()>;
    using IsCancelled = std::function<bool()>;
    /// Must hold copies of all that it reads.
    using Work = std::function<Delivery(const IsCancelled &)>;

    BackgroundJob();
    /// Waits for the work that has begun.
    ~BackgroundJob();
    Q_DISABLE_COPY_MOVE(BackgroundJob)

    void start(Work work);
    void cancel();
    /// Cancels, and waits for the work that has begun.
    void stop();
    [[nodiscard]] bool isBusy() const { return m_busy; }

private:
    QObject m_home;
    QThreadPool m_thread;
    std::atomic<std::uint64_t> m_newest = 0;
    bool m_busy = false;
};

} // namespace latchkey::editor
