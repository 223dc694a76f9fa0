#pragma once

#include "media/files/files.h"
#include "media/files/pathindex.h"

#include <QMutex>

#include <memory>

struct zip;

namespace latchkey {

/// A story's files in a zip archive. If they all lie in one top folder, that folder is the story.
class PackFiles final : public Files
{
    struct Entry
    {
        quint64 index = 0;
        quint64 size = 0;
        bool hasLegacyName = false;
    };
    using Entries = QHash<QString, Entry>;
    using Archive = std::unique_ptr<zip, void (*)(zip *)>;

public:
    [[nodiscard]] static Result<std::shared_ptr<PackFiles>> open(const QString &zipPath);

    /// Use open(). This is public only for std::make_shared().
    PackFiles(Archive archive, QString shownFolder, Entries entries);

    [[nodiscard]] Result<QString> find(const QString &name) const override;
    [[nodiscard]] Result<QByteArray> read(const QString &name) const override;
    [[nodiscard]] Result<std::unique_ptr<QIODevice>> stream(const QString &name) const override;
    [[nodiscard]] QStringList list(const QString &name = {}) const override;
    [[nodiscard]] QString displayPath(const QString &path) const override;

    /// Whether a name is not in UTF-8. An archive does not say which code page it is in, so it is read as
    /// code page 437, which is the zip format's default, and may be garbled.
    [[nodiscard]] bool hasLegacyNames() const { return m_hasLegacyNames; }
    [[nodiscard]] static QString legacyNamesMessage();

private:
    [[nodiscard]] static Result<Entries> readEntries(zip *archive);

    Archive m_archive;
    mutable QMutex m_mutex; ///< An archive serves one thread at a time.
    QString m_shownFolder;
    Entries m_entries;
    PathIndex m_index;
    bool m_hasLegacyNames;
};

/// Fails if a pack with that many entries, or that many \a bytes once it is unpacked, passes a limit.
[[nodiscard]] Result<void> checkPackLimits(qint64 entries, quint64 bytes);

/// Writes the files at \a paths as a zip archive. A failure leaves what was at \a outPath.
/// The same files always give the same bytes.
[[nodiscard]] Result<void> writePack(const Files &files, QStringList paths, const QString &outPath);

} // namespace latchkey
