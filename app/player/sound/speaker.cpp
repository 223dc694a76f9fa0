#include "player/sound/speaker.h"

#include <QCoreApplication>
#include <QPluginLoader>

namespace latchkey::player {

using namespace Qt::StringLiterals;

std::unique_ptr<Speaker> Speaker::open()
{
    static const SpeakerFactory *const factory = [] {
        QCoreApplication::addLibraryPath(QCoreApplication::applicationDirPath() + u"/../lib/latchkey"_s);
        QPluginLoader loader(u"latchkey_speaker"_s);
        const auto *loaded = qobject_cast<SpeakerFactory *>(loader.instance());
        if (!loaded)
            qWarning("There is no sound without latchkey_speaker: %s", qPrintable(loader.errorString()));
        return loaded;
    }();
    return factory ? factory->create() : nullptr;
}

} // namespace latchkey::player
