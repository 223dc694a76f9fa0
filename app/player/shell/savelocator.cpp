#include "player/shell/savelocator.h"

#include "format/savefile.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace latchkey::player {

using namespace Qt::StringLiterals;

namespace {

QString keyOfId(const QString &id)
{
    return u"id "_s + id;
}

/// What a save tells about the story that wrote it.
struct Owner
{
    QFileInfo save;
    StoryIdentity identity;
    std::optional<QString> origin; ///< Saves of format 1 do not tell where their story was.
};

std::optional<Owner> ownerOf(const QFileInfo &file)
{
    const QJsonObject save = readSave(file.filePath()).value_or(QJsonObject());
    Result<StoryIdentity> identity = identityOf(save);
    if (!identity)
        return std::nullopt;
    const QJsonValue origin = save[u"slot"][u"origin"];
    return Owner{file, std::move(*identity),
                 origin.isString() ? std::optional(origin.toString()) : std::nullopt};
}

/// Whether \a save lies in a folder that fileNameFor() has named for \a key.
bool isFiledUnder(const QFileInfo &save, const QString &key)
{
    return save.dir().dirName().contains(fileNameFor({}, key));
}

/// Whether the save was inherited from another story's folder. Its origin then tells nothing about this one.
bool isInherited(const Owner &owner)
{
    const QString id = QString::fromStdString(owner.identity.id);
    return owner.origin && !isFiledUnder(owner.save, id.isEmpty() ? *owner.origin : keyOfId(id));
}

/// By the newest save that can be read. One that was inherited counts only if there is no other.
std::optional<Owner> ownerOf(const QDir &folder)
{
    std::optional<Owner> inherited;
    for (const QFileInfo &file : savesIn(folder)) {
        std::optional<Owner> owner = ownerOf(file);
        if (owner && !isInherited(*owner))
            return owner;
        if (!inherited)
            inherited = std::move(owner);
    }
    return inherited;
}

class Locator
{
public:
    explicit Locator(const LoadedStory &story)
        : m_story(story)
        , m_root(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + u"/latchkey/saves"_s)
    {}

    [[nodiscard]] QDir ownFolder();
    void inherit(const QDir &own);

private:
    [[nodiscard]] const StoryIdentity &identity();
    [[nodiscard]] bool isInSamePlace(const Owner &owner) const;
    [[nodiscard]] bool isEarlierSelf(const Owner &owner);
    [[nodiscard]] std::optional<Owner> earlierSelfIn(const QDir &folder);
    void copySaves(const QDir &from, const QDir &to);

    const LoadedStory &m_story;
    QDir m_root;
    std::optional<StoryIdentity> m_identity;
};

/// Reading it takes time by the size of the story, and a story with an id and saves does not need it.
const StoryIdentity &Locator::identity()
{
    return m_identity ? *m_identity : m_identity.emplace(StoryIdentity::of(m_story.story));
}

QDir Locator::ownFolder()
{
    if (const QString id = QString::fromStdString(m_story.story.config.id); !id.isEmpty())
        return m_root.filePath(fileNameFor(id, keyOfId(id)));
    const QString title = QString::fromStdString(m_story.story.writtenTitle);
    const QString path =
        m_root.filePath(fileNameFor(title.isEmpty() ? m_story.title() : title, m_story.file.origin));
    // Another story may have been in this place before.
    QDir folder(path);
    for (int number = 2;; ++number) {
        if (const std::optional<Owner> owner = ownerOf(folder);
            !owner || owner->identity.continuesAs(identity()))
            return folder;
        folder.setPath(path + u'-' + QString::number(number));
    }
}

bool Locator::isInSamePlace(const Owner &owner) const
{
    const QString &place = m_story.file.origin;
    return isFiledUnder(owner.save, place) || (owner.origin == place && !isInherited(owner));
}

bool Locator::isEarlierSelf(const Owner &owner)
{
    const StoryIdentity &earlier = owner.identity;
    if (!earlier.continuesAs(identity()))
        return false;
    // Stories gain ids and titles, and seldom lose them.
    const bool hasLess = (!earlier.id.empty() && identity().id.empty())
                         || (!earlier.title.empty() && identity().title.empty());
    return isInSamePlace(owner) || (!hasLess && earlier.readsLike(identity()));
}

std::optional<Owner> Locator::earlierSelfIn(const QDir &folder)
{
    std::optional<Owner> owner = ownerOf(folder);
    if (!owner || isEarlierSelf(*owner))
        return owner;
    // With format 1, all stories of one title shared a folder.
    if (!owner->origin && owner->identity.hasTitleOf(identity())) {
        for (const QFileInfo &file : savesIn(folder)) {
            if (owner = ownerOf(file); owner && isEarlierSelf(*owner))
                return owner;
        }
    }
    return std::nullopt;
}

void Locator::inherit(const QDir &own)
{
    const auto isGone = [](const Owner &owner) {
        return owner.origin && !isInherited(owner) && !QFileInfo::exists(*owner.origin);
    };
    const auto closeness = [&](const Owner &owner) {
        return std::tuple(isInSamePlace(owner), isGone(owner) && owner.identity == identity(),
                          owner.identity.hasTitleOf(identity()), !isInherited(owner),
                          owner.save.lastModified());
    };
    std::optional<Owner> closest;
    for (const QFileInfo &folder : m_root.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        std::optional<Owner> owner = earlierSelfIn(folder.filePath());
        if (owner && (!closest || closeness(*closest) < closeness(*owner)))
            closest = std::move(owner);
    }
    if (!closest)
        return;
    m_root.rmdir(own.path());
    // An id's folder also serves that story's other copies.
    const bool isVacated = closest->identity.id.empty() && (isInSamePlace(*closest) || isGone(*closest));
    if (isVacated)
        m_root.rename(closest->save.path(), own.path());
    else
        copySaves(closest->save.dir(), own);
}

/// All or nothing, so that a failure is tried again the next time.
void Locator::copySaves(const QDir &from, const QDir &to)
{
    QTemporaryDir copies(m_root.filePath(u".XXXXXX"_s));
    if (!copies.isValid())
        return;
    for (const QFileInfo &file : savesIn(from)) {
        if (const std::optional<Owner> owner = ownerOf(file);
            owner && !owner->identity.continuesAs(identity()))
            continue;
        QFile copy(copies.filePath(file.fileName()));
        if (!QFile::copy(file.filePath(), copy.fileName()))
            return;
        if (copy.open(QIODevice::ReadOnly))
            copy.setFileTime(file.lastModified(), QFileDevice::FileModificationTime);
    }
    if (QFileInfo::exists(memoryPathIn(from))
        && !QFile::copy(memoryPathIn(from), memoryPathIn(copies.path())))
        return;
    copies.setAutoRemove(!m_root.rename(copies.path(), to.path()));
}

} // namespace

QDir locateSaves(const LoadedStory &story)
{
    Locator locator(story);
    QDir own = locator.ownFolder();
    if (savesIn(own).isEmpty())
        locator.inherit(own);
    return own;
}

QString fileNameFor(const QString &shown, const QString &identity)
{
    static const QRegularExpression unsafe(u"[^a-z0-9]+"_s);
    const QByteArray digest = QCryptographicHash::hash(identity.toUtf8(), QCryptographicHash::Sha256);
    QStringList words = shown.toLower().left(40).split(unsafe, Qt::SkipEmptyParts);
    return (words << QString::fromLatin1(digest.toHex().left(12))).join(u'-');
}

QString memoryPathIn(const QDir &folder)
{
    return folder.filePath(u"memory"_s);
}

QFileInfoList savesIn(const QDir &folder)
{
    return folder.entryInfoList({u"*.json"_s}, QDir::Files, QDir::Time);
}

} // namespace latchkey::player
