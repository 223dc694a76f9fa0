#include "format/tree/xmlerrors.h"

#include "format/tr.h"

#include <QRegularExpression>
#include <QSet>

namespace latchkey {

using format::Tr;
using namespace Qt::StringLiterals;

namespace {

struct Mistake
{
    qsizetype begin = 0;
    qsizetype length = 1;
    QString message;
};

QString bareBracketMessage()
{
    return Tr::tr("a bare '<' must be written as '&lt;'");
}

QRegularExpressionMatch matchAt(const QRegularExpression &pattern, const QString &text, qsizetype offset)
{
    return pattern.match(text, offset, QRegularExpression::NormalMatch,
                         QRegularExpression::AnchorAtOffsetMatchOption);
}

std::optional<Mistake> entityMistake(QStringView read)
{
    static const QRegularExpression bare(uR"(&(?!#?[\w.-]+;)[\w#.-]*\W?$)"_s,
                                         QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression named(uR"(&(?!(?:amp|lt|gt|quot|apos);)([\w.-]+);$)"_s);
    // Half a surrogate pair would keep any pattern from matching; this turns it into one other character.
    const QString tail = QString::fromUtf8(read.right(200).toUtf8());
    const qsizetype offset = read.size() - tail.size();
    if (const auto match = bare.match(tail); match.hasMatch())
        return Mistake{offset + match.capturedStart(), 1, Tr::tr("a bare '&' must be written as '&amp;'")};
    if (const auto match = named.match(tail);
        match.hasMatch() && !read.contains(u"<!ENTITY "_s + match.captured(1) + u' ')) {
        return Mistake{offset + match.capturedStart(), match.capturedLength(),
                       Tr::tr("the entity '%1' is not defined in this file").arg(match.captured())};
    }
    return std::nullopt;
}

/// In the comment or CDATA section that \a read ends in, if it does.
std::optional<Mistake> sectionMistake(QStringView read, bool isAtEnd)
{
    for (qsizetype at = read.indexOf(u"<!"); at >= 0; at = read.indexOf(u"<!", at + 1)) {
        const bool isComment = read.sliced(at).startsWith(u"<!--");
        if (!isComment && !read.sliced(at).startsWith(u"<![CDATA["))
            continue;
        const QStringView opening = isComment ? QStringView(u"<!--") : u"<![CDATA[";
        const qsizetype closing = read.indexOf(isComment ? u"--" : QStringView(u"]]>"), at + opening.size());
        const bool isBroken = isComment && closing >= 0 && !read.sliced(closing).startsWith(u"-->");
        // One that lacks its end runs into the next comment's beginning.
        if ((closing < 0 && isAtEnd) || (isBroken && read.left(closing).endsWith(u"<!")))
            return Mistake{at, opening.size(), Tr::tr("this '%1' is never closed").arg(opening)};
        if (isBroken)
            return Mistake{closing, 2, Tr::tr("a comment cannot hold '--'")};
        if (closing < 0)
            break;
        at = closing;
    }
    return std::nullopt;
}

std::optional<Mistake> characterMistake(QStringView read)
{
    if (read.isEmpty() || read.back() >= u' ' || isWhiteSpace(read.back()))
        return std::nullopt;
    const QString code = QString::number(read.back().unicode(), 16).toUpper().rightJustified(4, u'0');
    return Mistake{read.size() - 1, 1, Tr::tr("XML cannot hold the control character U+%1").arg(code)};
}

/// \a tag runs from its '<' to the next one, with that. The mistake's place counts from its beginning.
std::optional<Mistake> startTagMistake(const QString &tag, Tag parent)
{
    static const QRegularExpression opening(uR"(<([\p{L}_:][^\s<>/="']*+))"_s);
    static const QRegularExpression attribute(uR"(\s*+([^\s<>/="']++)\s*+=\s*+("[^"<]*+"|'[^'<]*+')?)"_s);
    static const QRegularExpression word(uR"(\s++([^\s<>/="']++))"_s);
    const QRegularExpressionMatch element = matchAt(opening, tag, 0);
    if (!element.hasMatch()) {
        const bool namesAnEvent = parent == Tag::Events && tag.size() > 1 && tag[1].isDigit();
        return namesAnEvent
                   ? Mistake{1, 1, Tr::tr("a name cannot begin with a digit; write <event id=\"...\">")}
                   : Mistake{0, 1, bareBracketMessage()};
    }

    QSet<QString> names;
    qsizetype at = element.capturedEnd();
    for (auto match = matchAt(attribute, tag, at); match.hasMatch(); match = matchAt(attribute, tag, at)) {
        const QString name = match.captured(1);
        if (match.capturedStart(1) == at || name.front().isSpace())
            return Mistake{match.capturedStart(1), 1, Tr::tr("a plain space must stand before an attribute")};
        at = match.capturedEnd();
        if (names.contains(name)) {
            return Mistake{
                match.capturedStart(1), name.size(),
                Tr::tr("'%1' has the attribute '%2' twice").arg(excerpt(element.captured(1)), excerpt(name))};
        }
        names += name;
        if (match.hasCaptured(2))
            continue;
        const QStringView value = QStringView(tag).sliced(at);
        if (!value.startsWith(u'"') && !value.startsWith(u'\''))
            return Mistake{at, 1, Tr::tr("an attribute's value must stand in straight quotes")};
        if (value.endsWith(u'<') && !value.contains(u'>'))
            return Mistake{tag.size() - 1, 1, bareBracketMessage()};
        return Mistake{at, 1, Tr::tr("the quote is not closed")};
    }
    if (QStringView(tag).sliced(at).contains(u'>')) {
        const QRegularExpressionMatch lone = matchAt(word, tag, at);
        if (!lone.hasMatch())
            return std::nullopt;
        return Mistake{lone.capturedStart(1), lone.capturedLength(1),
                       Tr::tr("'%1' lacks its value").arg(excerpt(lone.captured(1)))};
    }
    return specOf(parent).text.kind != ValueKind::None && names.isEmpty()
               ? Mistake{0, 1, bareBracketMessage()}
               : Mistake{1, element.capturedLength(1),
                         Tr::tr("the tag '%1' lacks its '>'").arg(excerpt(element.captured(1)))};
}

std::optional<Mistake> tagMistake(QStringView text, qsizetype stop, const Node *open,
                                  const Diagnostics &diagnostics)
{
    // A '<' that the reader has stumbled over belongs to the tag before.
    const qsizetype begin = text.left(std::max<qsizetype>(stop - 1, 0)).lastIndexOf(u'<');
    if (begin < 0 || !open)
        return std::nullopt;
    const QStringView read = text.sliced(begin, stop - begin);
    if (read.startsWith(u"</") && read.endsWith(u'>')) {
        return Mistake{
            begin, read.size(),
            Tr::tr("'%1' does not close <%2>, which opens on line %3")
                .arg(excerpt(read), excerpt(open->name), QString::number(diagnostics.lineOf(open->span)))};
    }
    if (read.startsWith(u"</") || read.startsWith(u"<!") || read.startsWith(u"<?"))
        return std::nullopt;
    const qsizetype next = text.indexOf(u'<', begin + 1);
    constexpr qsizetype longestTag = 10'000;
    const QStringView tag = text.mid(begin, next < 0 ? -1 : next + 1 - begin);
    std::optional<Mistake> mistake =
        tag.size() > longestTag ? std::nullopt : startTagMistake(tag.toString(), open->tag);
    if (mistake)
        mistake->begin += begin;
    return mistake;
}

} // namespace

bool reportCommonMistake(QStringView text, Span stopped, bool isCutOff, const Node *open,
                         Diagnostics &diagnostics)
{
    const QStringView read = text.left(stopped.end);
    std::optional<Mistake> mistake = characterMistake(read);
    mistake = mistake ? mistake : sectionMistake(isCutOff ? text : read, isCutOff);
    if (!mistake && isCutOff && open) {
        mistake = Mistake{open->nameSpan.begin, open->nameSpan.length(),
                          Tr::tr("the file ends before <%1> is closed").arg(excerpt(open->name))};
    }
    mistake = mistake ? mistake : entityMistake(read);
    mistake = mistake ? mistake : tagMistake(text, stopped.end, open, diagnostics);
    if (!mistake)
        return false;
    const qsizetype end = std::min(mistake->begin + mistake->length, text.size());
    diagnostics.error({stopped.file, static_cast<int>(mistake->begin), static_cast<int>(end)},
                      mistake->message);
    return true;
}

} // namespace latchkey
