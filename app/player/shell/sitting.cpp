#include "player/shell/sitting.h"

#include "format/translation/storytranslation.h"
#include "player/shell/snapshot.h"
#include "player/tr.h"

#include <QRandomGenerator>

namespace latchkey::player {

using namespace Qt::StringLiterals;

namespace {

QString faultsOf(const LoadedStory &story)
{
    constexpr int mostLines = 4;
    QStringList lines;
    for (const Diagnostic &diagnostic : story.diagnostics) {
        if (diagnostic.severity == Severity::Error && lines.size() < mostLines)
            lines += diagnostic.toString();
    }
    return lines.join(u'\n');
}

} // namespace

Result<StoryPtr> readPlayable(const QString &path, const QString &language)
{
    return StoryFile::open(path).and_then([&](const StoryFile &file) -> Result<StoryPtr> {
        StoryPtr story = loadStoryIn(file, language);
        if (!story->isPlayable())
            return failure(faultsOf(*story));
        return story;
    });
}

Sitting::Sitting(PlayWidget &play, Notice &notice, StoryPtr story, QString language, PlayOptions options)
    : m_play(play)
    , m_notice(notice)
    , m_story(std::move(story))
    , m_language(std::move(language))
    , m_options(options)
    , m_saves(*m_story)
{
    if (options.watch)
        m_watcher.watch(m_story->file);
    connect(&m_watcher, &StoryWatcher::changed, this, &Sitting::reload);
}

Sitting::~Sitting()
{
    m_play.silence();
}

bool Sitting::canContinue() const
{
    if (!QFileInfo::exists(m_saves.autosavePath()))
        return false;
    // One that is refused is offered all the same, so that the player learns why.
    const Result<Restored> restored = readSlot(m_saves.autosavePath(), *m_story);
    return !restored || !restored->state.ended;
}

Moment Sitting::moment() const
{
    return hasBegun() ? Moment::of(*m_play.game()) : Moment::of(Game(m_story));
}

void Sitting::start()
{
    m_play.start(m_story, m_options.seed.value_or(QRandomGenerator::global()->generate64()));
}

void Sitting::startAutosaving()
{
    connect(&m_autosaver.emplace(m_play, m_saves.autosavePath()), &Autosaver::failed, this,
            [this](const QString &cause) { warn(Tr::tr("The game is not being saved: %1").arg(cause)); });
}

void Sitting::keepEarlierGame()
{
    if (!canContinue())
        return;
    if (const Result<void> shelved = m_saves.shelveAutosave(); !shelved)
        warn(Tr::tr("The earlier game could not be kept: %1").arg(shelved.error()));
}

void Sitting::beginAnew()
{
    const bool isRestart = hasBegun();
    m_autosaver.reset();
    keepEarlierGame();
    if (!isRestart)
        start();
    startAutosaving();
    if (isRestart)
        m_play.restart();
}

bool Sitting::load(const QString &path)
{
    const Result<Restored> restored = readSlot(path, *m_story);
    if (!restored) {
        warn(Tr::tr("The game could not be loaded: %1").arg(restored.error()));
        return false;
    }
    if (hasBegun()) {
        m_play.restore(restored->state);
    } else {
        // What does not fit the story any more is about to be dropped from the autosave.
        if (path != m_saves.autosavePath() || !restored->notes.isEmpty())
            keepEarlierGame();
        start();
        m_play.resume(restored->state);
        startAutosaving();
    }
    report(restored->notes);
    return true;
}

bool Sitting::save(const QString &path, const QString &name)
{
    const Result<void> written = writeSlot(path, moment(), name, snapshot(moment(), thumbnailSize));
    if (written)
        m_notice.flash(u"check"_s, Tr::tr("The game is saved."));
    else
        warn(Tr::tr("The game could not be saved: %1").arg(written.error()));
    return written.has_value();
}

void Sitting::quickLoad()
{
    if (QFileInfo::exists(m_saves.quickSavePath()))
        load(m_saves.quickSavePath());
    else
        m_notice.flash(u"load"_s, Tr::tr("There is no quick save yet."));
}

void Sitting::setLanguage(const QString &language)
{
    m_language = language;
    reload();
}

void Sitting::reload()
{
    // A pack is opened anew, since it is replaced as a whole.
    const Result<StoryFile> file =
        m_story->file.packed ? StoryFile::open(m_story->file.origin) : m_story->file;
    const StoryPtr story = file ? loadStoryIn(*file, m_language) : nullptr;
    if (story && story->isPlayable()) {
        m_notice.retract(u"warning"_s);
        m_story = story;
        report(hasBegun() ? m_play.reload(story) : QStringList());
    } else {
        warn(Tr::tr("The story could not be read again, so its last good version goes on.\n%1")
                 .arg(story ? faultsOf(*story) : file.error()));
    }
    if (story)
        emit reloaded(story);
}

void Sitting::warn(const QString &text)
{
    m_notice.post(u"warning"_s, text);
}

void Sitting::report(const QStringList &notes)
{
    if (!notes.isEmpty())
        warn(Tr::tr("The story has changed, and not all of the game fits it.\n%1").arg(notes.join(u'\n')));
}

} // namespace latchkey::player
