#pragma once

#include "media/files/files.h"

#include <QDateTime>
#include <QHash>
#include <QMutex>

namespace latchkey {

/// A story's files in a folder, as they are at the time of each call. Links count only if they stay inside.
class FolderFiles final : public Files
{
public:
    explicit FolderFiles(QString folder);

    [[nodiscard]] Result<QString> find(const QString &name) const override;
    [[nodiscard]] Result<QByteArray> read(const QString &name) const override;
    [[nodiscard]] Result<std::unique_ptr<QIODevice>> stream(const QString &name) const override;
    [[nodiscard]] QStringList list(const QString &name = {}) const override;
    [[nodiscard]] QString displayPath(const QString &path) const override;

private:
    struct Listing
    {
        QDateTime modified;
        bool settled = false; ///< Whether any later change is sure to show in the folder's time.
        QHash<QString, QStringList> spellings; ///< By folded name.
    };

    [[nodiscard]] QString onDisk(const QString &path) const;
    [[nodiscard]] bool staysInside(const QString &path) const;
    [[nodiscard]] QStringList matches(const QString &wanted) const;
    [[nodiscard]] QStringList spellingsIn(const QString &folder, const QString &entry) const;

    QString m_shownFolder;
    QString m_folder;
    mutable QMutex m_mutex;
    mutable QHash<QString, Listing> m_listings;
};

} // namespace latchkey
