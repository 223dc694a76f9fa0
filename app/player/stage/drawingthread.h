#pragma once

#include <QScopeGuard>
#include <QtConcurrentRun>

namespace latchkey::player {

/// Runs \a draw on another thread.
///
/// That is one of the global pool, where Qt fills a shape itself. On any other it hands the pool a few rows
/// at a time, which makes a picture of many shapes slower, and keeps the window's own painting waiting.
template <std::invocable Draw>
[[nodiscard]] auto drawOnAnotherThread(Draw draw)
{
    return QtConcurrent::run([draw = std::move(draw)] {
        // The pool keeps its full strength for the window.
        QThreadPool::globalInstance()->releaseThread();
        const auto restore = qScopeGuard([] { QThreadPool::globalInstance()->reserveThread(); });
        return draw();
    });
}

} // namespace latchkey::player
