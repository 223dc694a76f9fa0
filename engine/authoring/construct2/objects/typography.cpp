#include "construct2/objects/typography.h"

#include "media/files/fontfile.h"

#include <QRegularExpression>

namespace latchkey::construct2 {

using namespace Qt::StringLiterals;

namespace {

std::optional<QString> literalOf(const Parameter &parameter)
{
    return parameter.term && parameter.term->kind == Term::Kind::Text ? std::optional(parameter.term->text)
                                                                      : std::nullopt;
}

/// The font files that the `@font-face` rules of \a css give for \a family.
QStringList sourcesOf(const QString &css, const QString &family)
{
    constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;
    static const QRegularExpression face(uR"(@font-face\s*\{([^}]*)\})"_s, anyCase);
    static const QRegularExpression name(uR"(font-family\s*:\s*['"]?([^'";]*))"_s, anyCase);
    static const QRegularExpression url(uR"(url\(\s*['"]?([^'")?#]*))"_s, anyCase);
    QStringList files;
    for (const QRegularExpressionMatch &rule : face.globalMatch(css)) {
        if (name.match(rule.captured(1)).captured(1).trimmed().compare(family, Qt::CaseInsensitive) != 0)
            continue;
        for (const QRegularExpressionMatch &source : url.globalMatch(rule.captured(1))) {
            if (isFontFile(source.captured(1).trimmed()))
                files += source.captured(1).trimmed();
        }
    }
    return files;
}

} // namespace

Typography::Typography(const Project &project, Assets &assets)
    : m_project(project)
    , m_assets(assets)
{
    for (const EventSheet &sheet : project.sheets)
        read(sheet.events);
}

void Typography::read(const std::vector<Event> &events)
{
    for (const Event &event : events) {
        for (const Entry &action : event.actions) {
            if (action.type >= 0 && action.parameters.size() == 2 && absorb(action))
                m_absorbed.insert(&action);
        }
        read(event.children);
    }
}

bool Typography::absorb(const Entry &action)
{
    std::vector<int> types = m_project.types[action.type].members;
    types.push_back(action.type);
    const std::optional<QString> first = literalOf(action.parameters.front());
    const Parameter &second = action.parameters.back();

    if (action.name == u"Spritefont2.SetCharacterWidth") {
        const std::optional<double> width = second.term ? second.term->constant() : std::nullopt;
        if (!first || !width)
            return false;
        for (const int type : types) {
            for (const char32_t character : first->toUcs4())
                m_widths[type][character] = *width;
        }
        return true;
    }
    const std::optional<QString> css = action.name == u"Text.SetWebFont" ? literalOf(second) : std::nullopt;
    if (!first || !css || isRemote(*css))
        return false;
    if (const QString key = first->toCaseFolded(); !m_files.contains(key)) {
        const QStringList sources = sourcesOf(m_assets.textOf(*css).value_or(QString()), *first);
        if (!sources.isEmpty() && std::ranges::all_of(sources, isRemote))
            return false;
        m_files[key] = m_assets.font(sources);
    }
    for (const int type : types)
        m_families[type] = *first;
    return true;
}

QString Typography::fontOf(int type, const QString &family) const
{
    const QString wanted = m_families.value(type, family);
    const QString file = m_files.value(wanted.toCaseFolded());
    return file.isEmpty() ? wanted : file;
}

} // namespace latchkey::construct2
