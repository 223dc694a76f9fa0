#include "player/hintfinder.h"

#include "format/loadedstory.h"
#include "media/painting/storypictures.h"

namespace latchkey::player {

HintFinder::HintFinder(Send send)
    : m_send(std::move(send))
{
    m_worker.setMaxThreadCount(1);
}

void HintFinder::find(const request::FindHint &wanted)
{
    constexpr double seconds = 20;
    m_worker.start([this, wanted, stop = m_stop.get_token()] {
        const auto pictures =
            std::make_shared<StoryPictures>(loadedStoryOf(wanted.game->edition())->file.files);
        const Advice advice =
            m_adviser.advise(*wanted.game, pictures,
                             {.seconds = seconds, .isCancelled = [&] { return stop.stop_requested(); }});
        QMetaObject::invokeMethod(this, [this, stop, found = input::HintFound{wanted.search, advice}] {
            if (!stop.stop_requested())
                m_send(found);
        });
    });
}

} // namespace latchkey::player
