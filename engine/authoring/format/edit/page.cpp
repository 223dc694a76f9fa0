#include "format/edit/page.h"

#include <algorithm>

namespace latchkey::edit {

using namespace Qt::StringLiterals;

namespace {

bool isSpace(QChar character)
{
    return character == u' ' || character == u'\t';
}

} // namespace

Page::Page(const Sources &sources, int file, bool isScript)
    : m_source(sources[file])
    , m_text(m_source.text())
    , m_file(file)
    , m_isScript(isScript)
{}

// The unit of indentation is taken from the file's first indented line.
Layout Page::layoutAt(int offset) const
{
    const auto marginAt = [this](int start) {
        return m_text.sliced(start, skipSpace(start) - start).toString();
    };
    Layout layout{marginAt(lineStart(offset)), m_isScript ? u"    "_s : u"\t"_s};
    for (int line = 1; line <= m_source.lineCount(); ++line) {
        const QStringView words = trimmed(m_source.lineText(line));
        const bool isCode =
            !words.isEmpty() && (words.front() == u'<' || (m_isScript && words.front().isLetter()));
        if (isCode && isSpace(m_source.lineText(line).front())) {
            layout.step = marginAt(m_source.lineStart(line));
            break;
        }
    }
    return layout;
}

Span Page::core(Span span) const
{
    const QStringView words = trimmed(m_text.sliced(span.begin, span.length()));
    const int begin = words.isEmpty() ? span.begin : static_cast<int>(words.data() - m_text.data());
    return {m_file, begin, begin + static_cast<int>(words.size())};
}

int Page::skipSpaceBack(int offset) const
{
    while (offset > 0 && isSpace(m_text[offset - 1]))
        --offset;
    return offset;
}

bool Page::beginsLine(int offset) const
{
    return skipSpaceBack(offset) == lineStart(offset);
}

Replacement Page::replace(Span span, QString text) const
{
    const QStringView ending = m_text.sliced(lineEnd(0), nextLine(0) - lineEnd(0));
    return {span, ending.isEmpty() ? text : text.replace(u'\n', ending.toString())};
}

Replacement Page::insert(int offset, const QString &text) const
{
    return replace({m_file, offset, offset}, text);
}

Replacement Page::addBelow(int offset, const QString &lines, const QString &margin) const
{
    if (endsLine(offset))
        return insert(lineEnd(offset), u'\n' + lines);
    return replace({m_file, offset, skipSpace(offset)}, u'\n' + lines + u'\n' + margin);
}

Replacement Page::addAbove(int offset, const QString &lines) const
{
    if (beginsLine(offset))
        return insert(firstCommentAbove(offset), lines + u'\n');
    return replace({m_file, skipSpaceBack(offset), offset},
                   u'\n' + lines + u'\n' + layoutAt(offset).inner().margin);
}

Replacement Page::remove(Span span) const
{
    if (!beginsLine(span.begin))
        return {{m_file, skipSpaceBack(span.begin), span.end}, {}};
    if (skipSpace(span.end) != lineEnd(span.end))
        return {{m_file, span.begin, skipSpace(span.end)}, {}};

    // A blank line above is removed too, unless it still separates two siblings.
    Span lines{m_file, lineStart(span.begin), nextLine(span.end)};
    const QStringView below = trimmed(m_text.sliced(lines.end, lineEnd(lines.end) - lines.end));
    const int above = lines.begin > 0 ? lineStart(lines.begin - 1) : 0;
    const bool blankAbove = above < lines.begin && skipSpace(above) == lineEnd(above);
    if (blankAbove && (below.isEmpty() || below.startsWith(m_isScript ? u"}"_s : u"</"_s)))
        lines.begin = above;
    return {lines, {}};
}

std::optional<Span> Page::withComments(Span span) const
{
    if (!beginsLine(span.begin) || !endsLine(span.end))
        return std::nullopt;
    return Span{m_file, skipSpace(firstCommentAbove(span.begin)), lineEnd(span.end)};
}

int Page::lineStart(int offset) const
{
    return m_source.lineStart(m_source.lineAt(offset));
}

int Page::lineEnd(int offset) const
{
    return lineStart(offset) + static_cast<int>(m_source.lineText(m_source.lineAt(offset)).size());
}

int Page::nextLine(int offset) const
{
    const int line = m_source.lineAt(offset);
    return line < m_source.lineCount() ? m_source.lineStart(line + 1) : static_cast<int>(m_text.size());
}

int Page::skipSpace(int offset) const
{
    while (offset < m_text.size() && isSpace(m_text[offset]))
        ++offset;
    return offset;
}

/// Whether \a text is one whole comment.
bool Page::isComment(QStringView text) const
{
    if (m_isScript && text.startsWith(u"//"))
        return !text.contains(u"]]>") && !text.contains(u"</script");
    const QStringView closing = m_isScript ? QStringView(u"*/") : u"-->";
    return text.startsWith(m_isScript ? QStringView(u"/*") : u"<!--")
           && text.indexOf(closing) == text.size() - closing.size();
}

/// Whether nothing but a comment follows on the line.
bool Page::endsLine(int offset) const
{
    const QStringView rest = trimmed(m_text.sliced(offset, std::max(lineEnd(offset) - offset, 0)));
    return rest.isEmpty() || isComment(rest);
}

/// The start of the first of the comment lines directly above \a offset, or else of its own line.
int Page::firstCommentAbove(int offset) const
{
    int line = m_source.lineAt(offset);
    while (line > 1 && isComment(trimmed(m_source.lineText(line - 1))))
        --line;
    return m_source.lineStart(line);
}

Replacements tidied(const Sources &sources, Replacements replacements)
{
    std::erase_if(replacements, [&](const Replacement &replacement) {
        return sources.text(replacement.span) == replacement.text;
    });
    std::ranges::stable_sort(replacements, {}, &Replacement::span);
    for (std::size_t next = 1; next < replacements.size(); ++next) {
        Span &span = replacements[next].span;
        if (const Span earlier = replacements[next - 1].span;
            earlier.file == span.file && earlier.end > span.begin)
            span = {span.file, earlier.end, std::max(span.end, earlier.end)};
    }
    return replacements;
}

} // namespace latchkey::edit
