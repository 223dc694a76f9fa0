#include "media/svg/linker.h"

#include "media/files/files.h"
#include "media/medialimits.h"
#include "media/refusal.h"
#include "media/svg/cascade.h"
#include "media/tr.h"

#include <QSet>
#include <QUrl>

#include <deque>

namespace latchkey::media::svg {

using namespace Qt::StringLiterals;

namespace {

/// One of the SVG files that make up the document.
struct Part
{
    Resource file;
    QString prefix; ///< Keeps its ids apart from those of the others. It is also the id of its `<defs>`.
};

class Linker
{
public:
    Linker(const Files &files, QStringList &warnings)
        : m_files(files)
        , m_warnings(warnings)
    {}

    Document link(const Resource &file, const std::function<void(Element &, const QString &)> &embed)
    {
        const auto load = [&](const Part &part) {
            Document document = read(part);
            forEachElement(document.root, [&](Element &element) {
                const QString address = element.attribute(u"href");
                if (element.isPicture() && !address.isEmpty() && !address.startsWith(u'#'))
                    embed(element, part.file.path);
            });
            return document;
        };
        m_prefixes.insert(file.path, {});
        Document whole = load({file, {}});
        for (; !m_waiting.empty(); m_waiting.pop_front()) {
            const Part &part = m_waiting.front();
            adopt(whole, load(part), part.prefix);
        }
        return whole;
    }

private:
    Document read(const Part &part)
    {
        Document document = readDocument(part.file.content);
        QSet<QString> imported;
        resolve(document.sheet, part.file.path, part, imported);
        readdress(document.root, [&](const QString &address) { return idOf(address, part.file.path, part); });
        matchRules(document);
        return document;
    }

    /// Puts the rules of the sheets that \a sheet imports before its own.
    void resolve(StyleSheet &sheet, const QString &path, const Part &part, QSet<QString> &imported)
    {
        readdress(sheet.rules, [&](const QString &address) { return idOf(address, path, part); });
        QList<Rule> rules;
        for (const QString &address : std::exchange(sheet.imports, {})) {
            const std::optional<Resource> file = open(address, path);
            if (!file || imported.contains(keyOf(address, path)))
                continue;
            imported.insert(keyOf(address, path));
            StyleSheet inner;
            readStyleSheet(QString::fromUtf8(file->content).remove(QChar::ByteOrderMark), inner);
            resolve(inner, file->path, part, imported);
            rules += inner.rules;
            sheet.skipped += inner.skipped;
        }
        sheet.rules = rules + sheet.rules;
    }

    /// The address within the whole document of what \a address names.
    QString idOf(const QString &address, const QString &from, const Part &part)
    {
        const QString place = address.section(u'#', 0, 0);
        const QString id = QUrl::fromPercentEncoding(address.section(u'#', 1).toUtf8());
        if (place.isEmpty())
            return u'#' + part.prefix + id;
        const QString key = keyOf(place, from);
        if (!m_prefixes.contains(key)) {
            const QString prefix = u"linked%1-"_s.arg(m_prefixes.size());
            m_prefixes.insert(key, prefix);
            if (const std::optional<Resource> file = open(place, from))
                m_waiting.push_back({*file, prefix});
        }
        return u'#' + m_prefixes.value(key) + id;
    }

    /// The same for all addresses of one file.
    [[nodiscard]] QString keyOf(const QString &address, const QString &from) const
    {
        return isData(address) ? address : m_files.find(nameOf(address, from)).value_or(address);
    }

    std::optional<Resource> open(const QString &address, const QString &from)
    {
        const Result<Resource> file = fetch(m_files, address, from);
        if (!file) {
            m_warnings += Tr::tr("A file that it refers to is left out. %1").arg(file.error());
            return {};
        }
        checkLinkedFiles(++m_opened, m_bytes += file->content.size());
        return *file;
    }

    static void adopt(Document &whole, Document part, const QString &prefix)
    {
        forEachElement(part.root, [&](Element &element) {
            if (const QString id = element.attribute(u"id"); !id.isEmpty())
                element.setAttribute(u"id"_s, prefix + id);
        });
        for (Rule &rule : part.sheet.rules)
            rule.selector.replace(u'#', u'#' + prefix).prepend(u'#' + prefix + u' ');
        whole.sheet.rules += part.sheet.rules;
        whole.sheet.skipped += part.sheet.skipped;
        Element &defs = whole.root.children.emplace_back(Element{u"defs"_s, {{u"id"_s, prefix}}});
        defs.children.push_back(std::move(part.root));
    }

    const Files &m_files;
    QStringList &m_warnings;
    QHash<QString, QString> m_prefixes; ///< By keyOf().
    std::deque<Part> m_waiting;
    int m_opened = 0;
    qint64 m_bytes = 0;
};

} // namespace

Document link(const Files &files, const Resource &file, QStringList &warnings,
              const std::function<void(Element &picture, const QString &from)> &embed)
{
    return Linker(files, warnings).link(file, embed);
}

} // namespace latchkey::media::svg
