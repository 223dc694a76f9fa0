#pragma once

#include "media/files/files.h"
#include "media/files/pathindex.h"

#include <memory>

namespace latchkey {

/// Files held in memory, such as an editor's unsaved text, laid over other files.
class MemoryFiles final : public Files
{
public:
    /// The keys of \a contents are paths.
    explicit MemoryFiles(QHash<QString, QByteArray> contents, std::shared_ptr<const Files> beneath = {});

    [[nodiscard]] Result<QString> find(const QString &name) const override;
    [[nodiscard]] Result<QByteArray> read(const QString &name) const override;
    [[nodiscard]] QStringList list(const QString &name = {}) const override;
    [[nodiscard]] QString displayPath(const QString &path) const override;

private:
    QHash<QString, QByteArray> m_contents;
    PathIndex m_index;
    std::shared_ptr<const Files> m_beneath;
};

} // namespace latchkey
