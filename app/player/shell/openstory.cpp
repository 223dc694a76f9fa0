#include "player/shell/openstory.h"

#include "format/messagetext.h"
#include "format/translation/storytranslation.h"
#include "player/shell/snapshot.h"
#include "player/stage/art.h"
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

OpenStory::OpenStory(PlayWidget &play, Notice &notice, StoryPtr story, QString language, PlayOptions options)
    : m_play(play)
    , m_notice(notice)
    , m_story(std::move(story))
    , m_language(std::move(language))
    , m_options(options)
    , m_saves(*m_story)
    , m_memory(m_saves.memoryPath())
{
    connect(&play, &PlayWidget::rememberWanted, &m_memory,
            [this](const request::Remember &wanted) { m_memory.write(wanted.entries); });
    connect(&m_memory, &MemoryFile::failed, this, [this](const QString &cause) {
        warn(Tr::tr("What the story remembers between games is not being saved: %1").arg(cause));
    });
    if (options.watch)
        m_watcher.watch(m_story->file);
    connect(&m_watcher, &StoryWatcher::changed, this, &OpenStory::reload);
}

OpenStory::~OpenStory()
{
    m_play.silence();
}

void OpenStory::flushSaves()
{
    if (m_autosaver)
        m_autosaver->flush();
}

bool OpenStory::canContinue() const
{
    if (!QFileInfo::exists(m_saves.autosavePath()))
        return false;
    // One that is refused is offered all the same, so that the player learns why.
    const Result<Restored> restored =
        readSave(m_saves.autosavePath()).and_then([this](const QJsonObject &save) {
            return restoreState(*m_story, save);
        });
    return !restored || !restored->state.ended;
}

SharedWorld OpenStory::currentGame() const
{
    if (hasBegun())
        return m_play.game()->share();
    return Game(m_story, 0, {}, {}, Memory(m_memory.read().value_or(Memory::Entries()))).share();
}

void OpenStory::start()
{
    const Result<Memory::Entries> memory = m_memory.read();
    m_play.start(m_story, m_options.seed.value_or(QRandomGenerator::global()->generate64()), {},
                 memory.value_or(Memory::Entries()));
    if (!memory)
        warn(Tr::tr("What the story remembers between games could not be read: %1").arg(memory.error()));
}

void OpenStory::startAutosaving(const Autosave::Start &start)
{
    connect(&m_autosaver.emplace(m_play, Autosave(m_saves, start)), &Autosaver::failed, this,
            [this](const QString &cause) { warn(Tr::tr("The game is not being saved: %1").arg(cause)); });
}

void OpenStory::beginAnew()
{
    const bool isRestart = hasBegun();
    m_autosaver.reset();
    if (isRestart)
        m_play.restart();
    else
        start();
    startAutosaving({});
    if (isRestart)
        m_autosaver->write();
}

bool OpenStory::load(const QString &path)
{
    const Result<QJsonObject> save = readSave(path);
    const Result<Restored> restored =
        save.and_then([this](const QJsonObject &read) { return restoreState(*m_story, read); });
    if (!restored) {
        warn(Tr::tr("The game could not be loaded: %1").arg(restored.error()));
        return false;
    }
    // As one of the newest, an earlier game is not thinned out while it is being played on.
    if (QFile file(path); m_saves.earlierGames().contains(path) && file.open(QIODevice::ReadOnly))
        file.setFileTime(QDateTime::currentDateTimeUtc(), QFileDevice::FileModificationTime);

    const bool isUnderWay = hasBegun();
    m_autosaver.reset();
    if (isUnderWay) {
        m_play.restore(restored->state);
    } else {
        start();
        m_play.resume(restored->state);
    }
    startAutosaving({*save, path == m_saves.autosavePath() && restored->notes.empty()});
    m_autosaver->write();
    report(translated(restored->notes));
    return true;
}

bool OpenStory::save(const QString &path, const QString &name)
{
    const SharedWorld game = currentGame();
    const QImage thumbnail = snapshot(game.world(), *m_play.art().picturesOf(m_story), thumbnailSize);
    const Result<void> written =
        writeSlot(path, game, name, thumbnail, hasBegun() ? m_autosaver->commands() : 0);
    if (written)
        m_notice.flash(u"check"_s, Tr::tr("The game is saved."));
    else
        warn(Tr::tr("The game could not be saved: %1").arg(written.error()));
    return written.has_value();
}

void OpenStory::quickLoad()
{
    if (QFileInfo::exists(m_saves.quickSavePath()))
        load(m_saves.quickSavePath());
    else
        m_notice.flash(u"load"_s, Tr::tr("There is no quick save yet."));
}

void OpenStory::setLanguage(const QString &language)
{
    m_language = language;
    reload();
}

void OpenStory::reload()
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

void OpenStory::warn(const QString &text)
{
    m_notice.post(u"warning"_s, text);
}

void OpenStory::report(const QStringList &notes)
{
    if (!notes.isEmpty())
        warn(Tr::tr("The story has changed, and not all of the game fits it.\n%1").arg(notes.join(u'\n')));
}

} // namespace latchkey::player
