#include "editor/source/textmirror.h"

#include <QScopedValueRollback>
#include <QTextCursor>
#include <QTextDocument>

#include <ranges>

namespace latchkey::editor {

using namespace Qt::StringLiterals;

namespace {

QString shown(QString text)
{
    constexpr QChar pilcrow(u'¶');
    text.replace(u"\r\n"_s, u"\n"_s).replace(u'\r', u'\n');
    // Qt would begin a line at each of these.
    for (const char16_t separator : {u'\u2028', u'\u2029', u'\ufdd0', u'\ufdd1'})
        text.replace(separator, pilcrow);
    return text;
}

/// The line end that follows \a offset, or else the first one of the text.
QString lineEndNear(QStringView text, qsizetype offset)
{
    const auto isBreak = [](QChar character) { return character == u'\n' || character == u'\r'; };
    const QChar *found = std::find_if(text.begin() + offset, text.end(), isBreak);
    if (found == text.end())
        found = std::ranges::find_if(text, isBreak);
    if (found == text.end() || *found == u'\n')
        return u"\n"_s;
    return QStringView(found, text.end()).startsWith(u"\r\n") ? u"\r\n"_s : u"\r"_s;
}

} // namespace

TextMirror::TextMirror(StoryDocument &document, QString path, QTextDocument *view)
    : QObject(view)
    , m_document(document)
    , m_path(std::move(path))
    , m_view(view)
{
    view->setUndoRedoEnabled(false);
    reset();
    connect(view, &QTextDocument::contentsChange, this,
            [this](int position, int /*removed*/, int added) { followView(position, added); });
    connect(&document, &StoryDocument::textChanged, this, &TextMirror::followFile);
}

int TextMirror::positionOf(int offset) const
{
    return offset - static_cast<int>(std::ranges::lower_bound(m_crLfOffsets, offset) - m_crLfOffsets.begin());
}

int TextMirror::offsetOf(int position) const
{
    const auto indices = std::views::iota(0, static_cast<int>(m_crLfOffsets.size()));
    const auto isBefore = [&](int index) { return m_crLfOffsets[index] - index < position; };
    return position + static_cast<int>(std::ranges::partition_point(indices, isBefore) - indices.begin());
}

int TextMirror::fileLength() const
{
    return static_cast<int>(text().size() - std::ssize(m_crLfOffsets));
}

void TextMirror::reset()
{
    const QScopedValueRollback side(m_side, Side::File);
    findCrLfs();
    m_view->setPlainText(shown(text()));
}

void TextMirror::findCrLfs()
{
    const QString file = text();
    m_crLfOffsets.clear();
    for (qsizetype at = file.indexOf(u'\r'); at >= 0; at = file.indexOf(u'\r', at + 1)) {
        if (QStringView(file).sliced(at).startsWith(u"\r\n"))
            m_crLfOffsets.push_back(static_cast<int>(at));
    }
}

// Qt reports more than has changed, so the range is narrowed down by comparing.
void TextMirror::followView(int position, int added)
{
    if (m_side != Side::Neither)
        return;
    const int viewLength = m_view->characterCount() - 1;
    added = std::min(added, viewLength - position);
    const int removed = added + fileLength() - viewLength;
    const auto fileText = [this](int from, int to) {
        return text().mid(offsetOf(from), offsetOf(to) - offsetOf(from));
    };

    QTextCursor range(m_view);
    range.setPosition(position);
    range.setPosition(position + added, QTextCursor::KeepAnchor);
    TextChange change = TextChange::between(m_path, shown(fileText(position, position + removed)),
                                            range.selectedText().replace(QChar::ParagraphSeparator, u'\n'));
    if (change.isEmpty())
        return;
    change.removed = fileText(position + change.begin, position + change.removedEnd());
    change.begin = offsetOf(position + change.begin);
    if (change.inserted.contains(u'\n'))
        change.inserted.replace(u'\n', lineEndNear(text(), change.begin));
    const QScopedValueRollback side(m_side, Side::View);
    m_document.type(change);
}

void TextMirror::followFile(const TextChange &change)
{
    if (change.path != m_path)
        return;
    if (m_side == Side::View) {
        findCrLfs();
    } else {
        const QScopedValueRollback side(m_side, Side::File);
        QTextCursor range(m_view);
        range.setPosition(positionOf(change.begin));
        range.setPosition(positionOf(change.removedEnd()), QTextCursor::KeepAnchor);
        findCrLfs();
        range.insertText(shown(change.inserted));
        emit changedElsewhere(range.position());
    }
    // A lone CR and a LF that have come to meet are one line end in the file, and two in the view.
    if (fileLength() != m_view->characterCount() - 1) {
        if (m_side == Side::View)
            QMetaObject::invokeMethod(this, &TextMirror::reset, Qt::QueuedConnection);
        else
            reset();
    }
}

} // namespace latchkey::editor
