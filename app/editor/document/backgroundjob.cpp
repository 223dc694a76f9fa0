#include "editor/document/backgroundjob.h"

namespace latchkey::editor {

BackgroundJob::BackgroundJob()
{
    m_thread.setMaxThreadCount(1);
}

BackgroundJob::~BackgroundJob()
{
    stop();
}

void BackgroundJob::start(Work work)
{
    cancel();
    m_busy = true;
    const IsCancelled isCancelled = [this, ticket = m_newest.load()] { return ticket != m_newest; };
    m_thread.start([this, isCancelled, work = std::move(work)] {
        QMetaObject::invokeMethod(&m_home, [this, isCancelled, deliver = work(isCancelled)] {
            if (isCancelled())
                return;
            m_busy = false;
            if (deliver)
                deliver();
        });
    });
}

void BackgroundJob::cancel()
{
    ++m_newest;
    m_busy = false;
    m_thread.clear();
}

void BackgroundJob::stop()
{
    cancel();
    m_thread.waitForDone();
}

} // namespace latchkey::editor
