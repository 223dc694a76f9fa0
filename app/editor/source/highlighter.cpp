#include "editor/source/highlighter.h"

#include "editor/source/syntax.h"

#include <QPlainTextEdit>
#include <QScrollBar>
#include <QTextBlock>

namespace latchkey::editor {

namespace {

QTextCharFormat formatOf(Token::Kind kind, bool onDark)
{
    constexpr std::array<QRgb, 5> forLight{0x6b7280, 0x1d4f9c, 0x8a4b08, 0x17703a, 0x9b2393};
    constexpr std::array<QRgb, 5> forDark{0x8b93a3, 0x82b7ff, 0xf0b96b, 0x8fd6a0, 0xe59ae0};
    QTextCharFormat format;
    format.setForeground(QColor((onDark ? forDark : forLight)[static_cast<std::size_t>(kind)]));
    return format;
}

QTextCharFormat formatOf(Severity severity)
{
    QColor colour = severity == Severity::Error ? QColor(0xe5, 0x39, 0x35) : QColor(0xd9, 0x8e, 0x04);
    QTextCharFormat format;
    format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
    format.setUnderlineColor(colour);
    colour.setAlpha(36);
    format.setBackground(colour);
    return format;
}

} // namespace

Highlighter::Highlighter(QPlainTextEdit *edit, const TextMirror &mirror, const StoryDocument &document)
    : QObject(edit)
    , m_edit(edit)
    , m_mirror(mirror)
{
    connect(edit->verticalScrollBar(), &QScrollBar::valueChanged, this, &Highlighter::schedule);
    connect(edit->verticalScrollBar(), &QScrollBar::rangeChanged, this, &Highlighter::schedule);
    connect(&document, &StoryDocument::textChanged, this, [this](const TextChange &change) {
        if (change.path != m_mirror.path())
            return;
        for (Diagnostic &problem : m_problems)
            problem.span = {problem.span.file, change.shifted(problem.span.begin),
                            change.shifted(problem.span.end)};
        schedule();
    });
    schedule();
}

void Highlighter::setProblems(std::vector<Diagnostic> problems)
{
    m_problems = std::move(problems);
    schedule();
}

QStringList Highlighter::problemsAt(int offset) const
{
    QStringList messages;
    for (const Diagnostic &problem : m_problems) {
        if (problem.span.begin <= offset && offset <= problem.span.end)
            messages += problem.message;
    }
    return messages;
}

void Highlighter::schedule()
{
    if (!std::exchange(m_scheduled, true))
        QMetaObject::invokeMethod(this, &Highlighter::highlight, Qt::QueuedConnection);
}

Highlighter::Ranges Highlighter::rangesBetween(int first, int last) const
{
    const QString text = m_mirror.text();
    const int end = std::min(m_mirror.offsetOf(last), static_cast<int>(text.size()));
    const int begin = std::min(m_mirror.offsetOf(first), end);
    Ranges ranges;
    const auto add = [&](int from, int to, const QTextCharFormat &format) {
        const int position = m_mirror.positionOf(from);
        ranges.append({position, std::max(m_mirror.positionOf(to) - position, 1), format});
    };
    const bool onDark = m_edit->palette().base().color().lightness() < 128;
    for (const Token &token : tokensBetween(text, syntaxOf(m_mirror.path()), begin, end))
        add(token.begin, token.end, formatOf(token.kind, onDark));
    for (const Diagnostic &problem : m_problems) {
        if (problem.span.end >= begin && problem.span.begin <= end)
            add(problem.span.begin, problem.span.end, formatOf(problem.severity));
    }
    return ranges;
}

void Highlighter::highlight()
{
    constexpr int mostCharacters = 1 << 15;
    m_scheduled = false;
    QTextDocument *document = m_edit->document();
    const QTextBlock top = document->findBlockByLineNumber(m_edit->verticalScrollBar()->value());
    const int lines = m_edit->window()->height() / m_edit->fontMetrics().lineSpacing() + 1;
    const QTextBlock below = document->findBlockByNumber(top.blockNumber() + lines);
    const int last = std::min(below.isValid() ? below.position() : document->characterCount(),
                              top.position() + mostCharacters);
    const Ranges ranges = rangesBetween(top.position(), last);

    for (QTextBlock block = top; block.isValid() && block.position() < last; block = block.next()) {
        Ranges own;
        for (const auto &[start, length, format] : ranges) {
            const int from = std::max(start - block.position(), 0);
            const int to = std::min(start + length - block.position(), block.length() - 1);
            if (from < to)
                own.append({from, to - from, format});
        }
        if (own != block.layout()->formats()) {
            block.layout()->setFormats(own);
            document->markContentsDirty(block.position(), block.length());
        }
    }
}

} // namespace latchkey::editor
