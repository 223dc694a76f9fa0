#include "editor/document/journal.h"

#include "editor/tr.h"
#include "media/files/diskfile.h"

#include <QCryptographicHash>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>
#include <QUuid>

namespace latchkey::editor {

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace {

QString digest(const QString &text)
{
    return QString::fromLatin1(QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha1).toHex());
}

QDir journalFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + u"/unsaved"_s;
}

QString lockPath(const QString &journalPath)
{
    return journalPath + u".lock"_s;
}

Result<void> write(const QString &journalPath, const StoryDocument::Buffers &buffers)
{
    QJsonObject files;
    for (const auto &[path, buffer] : buffers.asKeyValueRange()) {
        if (buffer.isModified())
            files[path] = QJsonObject{{u"text"_s, buffer.text}, {u"base"_s, digest(buffer.savedText)}};
    }
    if (!files.isEmpty())
        return writeFile(journalPath, QJsonDocument(files).toJson(QJsonDocument::Compact));
    QFile::remove(journalPath);
    return {};
}

} // namespace

Journal::Journal(StoryDocument &document)
    : m_document(document)
    , m_path(journalFolder().filePath(
          u"%1-%2.json"_s.arg(digest(document.file().origin), QUuid::createUuid().toString(QUuid::Id128))))
    , m_lock(lockPath(m_path))
{
    journalFolder().mkpath(u"."_s);
    m_lock.tryLock();

    m_delay.setSingleShot(true);
    m_delay.setInterval(500ms);
    connect(&m_delay, &QTimer::timeout, this, &Journal::writeInBackground);
    // The timer is not restarted by each key, because steady typing would then never be written.
    connect(&document, &StoryDocument::textChanged, this, [this] {
        if (!m_delay.isActive())
            m_delay.start();
    });
    connect(&document, &StoryDocument::savedStateChanged, this, &Journal::writeInBackground);
}

Journal::~Journal()
{
    m_writing.stop();
    std::ignore = write(m_path, m_discarded ? StoryDocument::Buffers() : m_document.buffers());
}

void Journal::writeInBackground()
{
    m_writing.start([this, path = m_path, buffers = m_document.buffers()](const auto &) {
        return [this, written = write(path, buffers)] {
            if (!written)
                emit failed(Tr::tr("Unsaved work is not safe from a crash: %1").arg(written.error()));
        };
    });
}

std::vector<Journal::Leftover> Journal::leftovers() const
{
    std::vector<Leftover> found;
    const QStringList pattern{digest(m_document.file().origin) + u"-*.json"_s};
    for (const QFileInfo &entry :
         journalFolder().entryInfoList(pattern, QDir::Files, QDir::Time | QDir::Reversed)) {
        QLockFile owner(lockPath(entry.filePath()));
        owner.setStaleLockTime(0);
        if (!owner.tryLock())
            continue;
        Leftover leftover{entry.filePath()};
        const QJsonObject files = QJsonDocument::fromJson(readFile(entry.filePath()).value_or("")).object();
        for (const QString &path : files.keys()) {
            const QString saved = m_document.buffers().value(path).savedText;
            if (const QString text = files[path][u"text"].toString(); text != saved) {
                leftover.texts.insert(path, text);
                leftover.outdated |= files[path][u"base"].toString() != digest(saved);
            }
        }
        if (leftover.texts.isEmpty())
            forget(leftover);
        else
            found.push_back(std::move(leftover));
    }
    return found;
}

void Journal::recover(const Leftover &leftover)
{
    // A file that only the unsaved text imports is not held yet.
    m_document.adopt(leftover.texts.keys());
    QList<TextChange> changes;
    for (const auto &[path, text] : leftover.texts.asKeyValueRange())
        changes += TextChange::between(path, m_document.text(path), text);
    m_document.change(Tr::tr("Recover unsaved work"), changes);
    m_writing.stop();
    if (write(m_path, m_document.buffers()))
        forget(leftover);
}

void Journal::forget(const Leftover &leftover)
{
    QFile::remove(leftover.journalPath);
}

void Journal::discard()
{
    m_discarded = true;
    m_delay.stop();
    m_writing.stop();
    QFile::remove(m_path);
}

} // namespace latchkey::editor
