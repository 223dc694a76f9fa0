#include "format/translation/translatedfiles.h"

#include "format/translation/storytranslation.h"
#include "media/files/names.h"

namespace latchkey {

namespace {

QString withoutFolder(const QString &versionPath)
{
    return versionPath.section(u'/', 2);
}

} // namespace

std::shared_ptr<const Files> TranslatedFiles::of(std::shared_ptr<const Files> files, const QString &language)
{
    if (const auto translated = std::dynamic_pointer_cast<const TranslatedFiles>(files))
        files = translated->m_original;
    return language.isEmpty() ? files : std::make_shared<TranslatedFiles>(files, language);
}

TranslatedFiles::TranslatedFiles(std::shared_ptr<const Files> original, const QString &language)
    : m_original(std::move(original))
    , m_folder(translationsFolder + u'/' + language)
{}

QStringList TranslatedFiles::translatedPaths() const
{
    QStringList paths;
    for (const QString &version : m_original->list(m_folder))
        paths += m_original->find(withoutFolder(version)).value_or(withoutFolder(version));
    return paths;
}

std::optional<QString> TranslatedFiles::versionOf(const QString &name) const
{
    const Result<QString> version = cleanName(name).and_then(
        [this](const QString &clean) { return m_original->find(m_folder + u'/' + clean); });
    return version ? std::optional(*version) : std::nullopt;
}

// A translated SVG may refer to a file that only the translation has.
Result<QString> TranslatedFiles::find(const QString &name) const
{
    Result<QString> path = m_original->find(name);
    const std::optional<QString> version = path ? std::nullopt : versionOf(name);
    return version ? withoutFolder(*version) : path;
}

Result<QByteArray> TranslatedFiles::read(const QString &name) const
{
    return m_original->read(versionOf(name).value_or(name));
}

Result<std::unique_ptr<QIODevice>> TranslatedFiles::stream(const QString &name) const
{
    return m_original->stream(versionOf(name).value_or(name));
}

QStringList TranslatedFiles::list(const QString &name) const
{
    return m_original->list(name);
}

QString TranslatedFiles::displayPath(const QString &path) const
{
    return m_original->displayPath(versionOf(path).value_or(path));
}

} // namespace latchkey
