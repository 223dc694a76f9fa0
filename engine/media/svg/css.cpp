#include "media/svg/css.h"

#include <QRegularExpression>

namespace latchkey::media::svg {

using namespace Qt::StringLiterals;

namespace {

QString withoutComments(QStringView text)
{
    QString rest;
    for (qsizetype start = 0; (start = text.indexOf(u"/*")) >= 0;) {
        rest += text.first(start);
        const qsizetype end = text.indexOf(u"*/", start + 2);
        text = end < 0 ? QStringView() : text.sliced(end + 2);
    }
    return rest += text;
}

/// Cuts \a text at each of \a separators that lies outside of all brackets and strings, and drops it.
QList<QStringView> split(QStringView text, QStringView separators)
{
    QList<QStringView> parts;
    qsizetype start = 0;
    int depth = 0;
    QChar quote;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const char16_t letter = text[at].unicode();
        if (letter == u'\\')
            ++at;
        else if (!quote.isNull())
            quote = letter == quote ? QChar() : quote;
        else if (letter == u'"' || letter == u'\'')
            quote = letter;
        else if (letter == u'(' || letter == u'[' || letter == u'{')
            ++depth;
        else if (letter == u')' || letter == u']' || letter == u'}')
            depth = std::max(0, depth - 1);
        if (depth == 0 && quote.isNull() && separators.contains(letter)) {
            parts += text.sliced(start, at - start).trimmed();
            start = at + 1;
        }
    }
    return parts += text.mid(start).trimmed();
}

void readRule(QStringView statement, StyleSheet &sheet)
{
    const qsizetype brace = statement.indexOf(u'{');
    if (brace < 0)
        return;
    const Declarations declarations = readDeclarations(statement.sliced(brace + 1));
    for (const QStringView selector : split(statement.first(brace), u","))
        sheet.rules.append({selector.toString(), declarations});
}

void readAtRule(const QString &statement, StyleSheet &sheet)
{
    static const QRegularExpression import(uR"(^@import\s*(?:url\(\s*)?["']?([^"')]*))"_s);
    static const QRegularExpression forScreens(uR"(^@media\s+(?:only\s+)?(?:screen|all)\s*\{)"_s);
    static const QRegularExpression forOthers(uR"(^@media[^{]*(?:print|prefers-))"_s);
    static const QRegularExpression name(uR"(^@[\w-]*)"_s);
    if (const auto imported = import.match(statement); imported.hasMatch()) {
        sheet.imports += imported.captured(1).trimmed();
    } else if (const auto media = forScreens.match(statement); media.hasMatch()) {
        for (const QStringView inner : split(QStringView(statement).sliced(media.capturedEnd()), u";}")) {
            if (!inner.startsWith(u'@'))
                readRule(inner, sheet);
        }
    } else if (!statement.contains(forOthers)) {
        sheet.skipped += name.match(statement).captured();
    }
}

} // namespace

Declarations readDeclarations(QStringView text)
{
    Declarations declarations;
    const QString plain = withoutComments(text);
    for (const QStringView part : split(plain, u";")) {
        const qsizetype colon = part.indexOf(u':');
        if (colon <= 0)
            continue;
        const QStringView value = part.sliced(colon + 1);
        const qsizetype mark = value.endsWith(u"important") ? value.lastIndexOf(u'!') : -1;
        declarations.append({part.first(colon).trimmed().toString().toLower(),
                             value.left(mark).trimmed().toString(), mark >= 0});
    }
    return declarations;
}

void readStyleSheet(QStringView text, StyleSheet &sheet)
{
    const QString plain = withoutComments(text).remove(u"<!--"_s).remove(u"-->"_s);
    for (const QStringView statement : split(plain, u";}")) {
        if (statement.startsWith(u'@'))
            readAtRule(statement.toString(), sheet);
        else
            readRule(statement, sheet);
    }
}

QString toText(const Declarations &declarations)
{
    QString text;
    for (const auto &[name, value, isImportant] : declarations) {
        text += name + u':' + value;
        // librsvg 2.54 would take "!important" for a paint's fallback colour, and drop the declaration.
        if (isImportant && (name == u"fill" || name == u"stroke") && value.startsWith(u"url(")
            && value.indexOf(u')') == value.size() - 1)
            text += " none"_L1;
        text += isImportant ? " !important;"_L1 : ";"_L1;
    }
    return text;
}

QStringList urlsIn(const QString &value)
{
    static const QRegularExpression url(uR"re(url\(\s*(?|"([^"]*)"|'([^']*)'|([^)]*)))re"_s);
    QStringList addresses;
    if (value.contains(u"url(")) {
        for (const QRegularExpressionMatch &match : url.globalMatch(value))
            addresses += match.captured(1).trimmed();
    }
    return addresses;
}

} // namespace latchkey::media::svg
