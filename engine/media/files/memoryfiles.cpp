#include "media/files/memoryfiles.h"

#include "media/files/names.h"

namespace latchkey {

MemoryFiles::MemoryFiles(QHash<QString, QByteArray> contents, std::shared_ptr<const Files> beneath)
    : m_contents(std::move(contents))
    , m_index(m_contents.keys())
    , m_beneath(std::move(beneath))
{}

Result<QString> MemoryFiles::find(const QString &name) const
{
    Result<QString> own = m_index.find(name);
    if (!m_beneath)
        return own;
    Result<QString> beneath = m_beneath->find(name);
    if (own && beneath)
        return closestSpelling({*own, *beneath}, *cleanName(name));
    return own ? own : beneath;
}

Result<QByteArray> MemoryFiles::read(const QString &name) const
{
    return find(name).and_then([&](const QString &path) -> Result<QByteArray> {
        if (const auto own = m_contents.find(path); own != m_contents.end())
            return *own;
        return m_beneath->read(name);
    });
}

QStringList MemoryFiles::list(const QString &name) const
{
    QStringList paths = m_index.list(name);
    if (m_beneath) {
        paths += m_beneath->list(name);
        paths.removeDuplicates();
        paths.sort();
    }
    return paths;
}

QString MemoryFiles::displayPath(const QString &path) const
{
    return m_beneath ? m_beneath->displayPath(path) : path;
}

} // namespace latchkey
