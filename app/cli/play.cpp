#include "cli/subcommands.h"

#include "cli/tr.h"
#include "format/languages.h"
#include "format/translation/storytranslation.h"
#include "player/playerwindow.h"
#include "player/stage/art.h"

#include <QApplication>
#include <future>

namespace latchkey::cli {

using namespace Qt::StringLiterals;

namespace {

struct Opening
{
    StoryPtr story;
    StoryPicturesPtr pictures;
};

Opening readOpening(const StoryFile &file, const QString &language)
{
    const StoryPtr story = loadStoryIn(file, language);
    return {story, story->isPlayable() ? player::preloadOpening(*story) : nullptr};
}

} // namespace

Status play(Invocation &invocation)
{
    const QCommandLineOption watchOption(u"watch"_s, Tr::tr("Reloads the story when its files change."));
    const QStringList paths = invocation.parse({watchOption, seedOption(), languageOption()}, 0);
    player::PlayOptions options{.watch = invocation.isSet(watchOption)};
    if (invocation.isSet(seedOption()))
        options.seed = invocation.count(seedOption());

    player::Settings settings;
    settings.overrideLanguage(invocation.value(languageOption()));
    if (!settings.language().isEmpty())
        installAppLanguage(settings.language());

    // The story and its first pictures are read while the window is built, which mostly waits for the fonts.
    std::future<Opening> loading;
    if (!paths.isEmpty()) {
        const StoryFile file = orFail(StoryFile::open(paths.front()));
        options.isAlone = file.packed;
        loading = std::async(std::launch::async, readOpening, file, settings.language());
    }

    // The one style that takes all its colours from the palette.
    QApplication::setStyle(u"Fusion"_s);
    QApplication::setDesktopFileName(u"latchkey"_s);
    player::PlayerWindow window(settings, options);
    QObject::connect(&window, &player::PlayerWindow::storyReloaded,
                     [](const StoryPtr &read) { printDiagnostics(read->diagnostics); });
    if (loading.valid()) {
        const auto [story, pictures] = loading.get();
        printDiagnostics(story->diagnostics);
        if (!story->isPlayable())
            return Status::Unusable;
        window.play().art().setStory(story, pictures);
        window.openStory(story);
    } else {
        window.showStart();
    }
    window.show();
    QApplication::exec();
    return Status::Fine;
}

} // namespace latchkey::cli
