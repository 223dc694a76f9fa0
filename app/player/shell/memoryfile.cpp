#include "player/shell/memoryfile.h"

#include "media/files/diskfile.h"
#include "player/tr.h"

#include <QFile>
#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLockFile>

namespace latchkey::player {

using namespace Qt::StringLiterals;

namespace {

Result<QJsonDocument> readDocument(const QString &path)
{
    if (!QFileInfo::exists(path))
        return QJsonDocument(QJsonObject());
    return readFile(path).map([](const QByteArray &bytes) { return QJsonDocument::fromJson(bytes); });
}

/// A file that is damaged is put aside and begun anew, but one that cannot be read is left alone.
Result<void> merge(const QString &path, const Memory::Entries &entries)
{
    if (Result<void> made = makeFolder(QFileInfo(path).path()); !made)
        return made;
    // If the lock cannot be made, the write fails too, and names the cause.
    QLockFile lock(path + u".lock"_s);
    lock.lock();
    return readDocument(path).and_then([&](const QJsonDocument &stored) {
        if (!stored.isObject())
            QFile::copy(path, path + u".damaged"_s);
        QJsonObject all = stored.object();
        for (const auto &[key, text] : entries)
            all[QString::fromStdString(key)] = QString::fromStdString(text);
        return writeFile(path, QJsonDocument(all).toJson());
    });
}

} // namespace

MemoryFile::MemoryFile(QString path)
    : m_path(std::move(path))
{
    m_writer.setMaxThreadCount(1);
}

MemoryFile::~MemoryFile()
{
    m_writer.waitForDone();
}

Result<Memory::Entries> MemoryFile::read() const
{
    return readDocument(m_path).and_then([this](const QJsonDocument &stored) -> Result<Memory::Entries> {
        if (!stored.isObject())
            return failure(Tr::tr("'%1' is damaged.").arg(m_path));
        const QJsonObject all = stored.object();
        Memory::Entries entries;
        for (auto entry = all.begin(); entry != all.end(); ++entry)
            entries[entry.key().toStdString()] = entry->toString().toStdString();
        return entries;
    });
}

void MemoryFile::write(const Memory::Entries &entries)
{
    m_writer.start([this, entries] {
        for (const auto &[key, text] : entries)
            m_unwritten[key] = text;
        const Result<void> written = merge(m_path, m_unwritten);
        if (written)
            m_unwritten.clear();
        QMetaObject::invokeMethod(this, [this, written] {
            if (!std::exchange(m_isFailing, !written) && !written)
                emit failed(written.error());
        });
    });
}

} // namespace latchkey::player
