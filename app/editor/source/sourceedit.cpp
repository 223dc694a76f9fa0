#include "editor/source/sourceedit.h"

#include "editor/project/captions.h"
#include "editor/source/highlighter.h"
#include "editor/source/linenumbers.h"
#include "editor/window/controls.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QMimeData>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStringListModel>
#include <QTextBlock>
#include <QToolTip>

namespace latchkey::editor {

SourceEdit::SourceEdit(Project &project, const QString &path, QWidget *parent)
    : QPlainTextEdit(parent)
    , m_project(project)
    , m_margin(new LineNumbers(this))
    , m_completer(new QCompleter(this))
{
    setAccessibleName(tr("Source of %1").arg(path));
    setAccessibleDescription(tr("Escape leaves the text."));
    setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    setTabStopDistance(QFontMetricsF(font()).horizontalAdvance(u' ') * 4);
    setLineWrapMode(NoWrap);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    m_mirror = new TextMirror(project.document(), path, document());
    m_highlighter = new Highlighter(this, *m_mirror, project.document());

    m_completer->setWidget(this);
    m_completer->setModel(new QStringListModel(m_completer));
    m_completer->setCaseSensitivity(Qt::CaseInsensitive);
    m_completer->popup()->setAccessibleName(tr("Completions"));
    connect(m_completer, qOverload<const QString &>(&QCompleter::activated), this, &SourceEdit::complete);

    connect(this, &QPlainTextEdit::blockCountChanged, this, &SourceEdit::placeMargin);
    connect(this, &QPlainTextEdit::cursorPositionChanged, this, [this] {
        markCurrentLine();
        if (!m_showing && !m_mirror->isFollowing())
            emit cursorMoved();
    });
    // An undo while typing should be seen.
    connect(m_mirror, &TextMirror::changedElsewhere, this, [this](int position) {
        if (hasFocus() && m_project.document().history().canRedo()) {
            QTextCursor cursor = textCursor();
            cursor.setPosition(position);
            setTextCursor(cursor);
        }
    });
    const auto protect = [this] { setReadOnly(m_project.document().buffers().value(this->path()).damaged); };
    connect(&project.document(), &StoryDocument::savedStateChanged, this, protect);
    protect();
}

const QString &SourceEdit::path() const
{
    return m_mirror->path();
}

int SourceEdit::cursorOffset() const
{
    return m_mirror->offsetOf(textCursor().position());
}

void SourceEdit::showRange(int begin, int end)
{
    const QScopedValueRollback showing(m_showing, true);
    const auto position = [this](int offset) {
        return std::min(m_mirror->positionOf(offset), document()->characterCount() - 1);
    };
    QTextCursor cursor(document());
    cursor.setPosition(position(end));
    cursor.setPosition(position(begin), QTextCursor::KeepAnchor);
    const int scrolled = verticalScrollBar()->value();
    setTextCursor(cursor);
    if (verticalScrollBar()->value() != scrolled || !isVisible())
        verticalScrollBar()->setValue(cursor.blockNumber() - 1);
}

void SourceEdit::setProblems(std::vector<Diagnostic> problems)
{
    m_highlighter->setProblems(std::move(problems));
}

bool SourceEdit::event(QEvent *event)
{
    return !claimsHistoryKeys(event) && QPlainTextEdit::event(event);
}

bool SourceEdit::viewportEvent(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QPlainTextEdit::viewportEvent(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    const QStringList problems =
        m_highlighter->problemsAt(m_mirror->offsetOf(cursorForPosition(help->pos()).position()));
    QToolTip::showText(help->globalPos(), problems.isEmpty() ? QString() : plainToolTip(problems.join(u'\n')),
                       this);
    return true;
}

void SourceEdit::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    const bool isEnter = isEnterKey(key);
    const bool isOffering = m_completer->popup()->isVisible();
    if (isOffering && (isEnter || key == Qt::Key_Tab || key == Qt::Key_Escape)) {
        event->ignore();
    } else if (key == Qt::Key_Escape) {
        // NOLINTNEXTLINE(bugprone-parent-virtual-call): the text keeps Tab for itself.
        QWidget::focusNextPrevChild(true);
    } else if (isReadOnly()) {
        QPlainTextEdit::keyPressEvent(event);
    } else if (key == Qt::Key_Space && (event->modifiers() & Qt::ControlModifier)) {
        offerCompletions(true);
    } else if (isEnter) {
        breakLine();
    } else {
        QPlainTextEdit::keyPressEvent(event);
        const QString typed = event->text();
        if (!typed.isEmpty() && (typed.front().isPrint() || (isOffering && key == Qt::Key_Backspace)))
            offerCompletions(false);
        else if (key < Qt::Key_Shift || key > Qt::Key_Alt)
            m_completer->popup()->hide();
    }
}

void SourceEdit::mouseReleaseEvent(QMouseEvent *event)
{
    QPlainTextEdit::mouseReleaseEvent(event);
    if ((event->modifiers() & Qt::ControlModifier) && !textCursor().hasSelection())
        emit definitionRequested();
}

void SourceEdit::resizeEvent(QResizeEvent *event)
{
    QPlainTextEdit::resizeEvent(event);
    placeMargin();
}

// Qt's own would turn no-break spaces into plain ones.
QMimeData *SourceEdit::createMimeDataFromSelection() const
{
    auto *data = new QMimeData;
    data->setText(textCursor().selectedText().replace(QChar::ParagraphSeparator, u'\n'));
    return data;
}

void SourceEdit::placeMargin()
{
    const int width = m_margin->sizeHint().width();
    if (viewportMargins().left() != width)
        setViewportMargins(width, 0, 0, 0);
    m_margin->setGeometry(contentsRect().left(), contentsRect().top(), width, viewport()->height());
}

void SourceEdit::markCurrentLine()
{
    QColor colour = palette().highlight().color();
    colour.setAlpha(30);
    QTextEdit::ExtraSelection line{textCursor(), {}};
    line.cursor.clearSelection();
    line.format.setBackground(colour);
    line.format.setProperty(QTextFormat::FullWidthSelection, true);
    setExtraSelections({line});
}

void SourceEdit::breakLine()
{
    const QString line = textCursor().block().text().left(textCursor().positionInBlock());
    insertPlainText(u'\n' + line.first(std::ranges::find_if_not(line, isWhiteSpace) - line.begin()));
    ensureCursorVisible();
}

void SourceEdit::offerCompletions(bool asked)
{
    const QString text = m_mirror->text();
    const QStringView before = QStringView(text).left(cursorOffset());
    m_completion = completionAfter(before, syntaxOf(path()), *m_project.story());
    static_cast<QStringListModel *>(m_completer->model())->setStringList(m_completion.candidates);
    m_completer->setCompletionPrefix(m_completion.typed);

    // A list that opens by itself must not swallow the Enter that ends a line.
    const bool isDone = m_completion.candidates.contains(m_completion.typed);
    const bool isBegun = !m_completion.typed.isEmpty() || before.endsWith(u'<') || before.endsWith(u"</")
                         || before.endsWith(u"=\"");
    QAbstractItemView *popup = m_completer->popup();
    if (m_completer->completionCount() == 0 || (!asked && (isDone || !isBegun))) {
        popup->hide();
        return;
    }
    QRect place = cursorRect().translated(viewport()->pos());
    place.setWidth(popup->sizeHintForColumn(0) + popup->verticalScrollBar()->sizeHint().width() + 8);
    m_completer->complete(place);
    popup->setCurrentIndex(m_completer->completionModel()->index(0, 0));
}

void SourceEdit::complete(const QString &candidate)
{
    QTextCursor cursor = textCursor();
    cursor.setPosition(cursor.position() - static_cast<int>(m_completion.typed.size()),
                       QTextCursor::KeepAnchor);
    cursor.insertText(candidate + m_completion.before + m_completion.after);
    cursor.setPosition(cursor.position() - static_cast<int>(m_completion.after.size()));
    setTextCursor(cursor);
}

} // namespace latchkey::editor
