#include "editor/script/scriptview.h"

#include "editor/script/scriptdelegate.h"
#include "editor/script/speecheditor.h"
#include "editor/window/controls.h"

#include <QApplication>
#include <QHeaderView>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace latchkey::editor {

using namespace Qt::StringLiterals;

ScriptView::ScriptView(Project &project, QWidget *parent)
    : ElementView(project, parent)
    , m_model(new ScriptModel(this))
    , m_delegate(new ScriptDelegate(*m_model, this))
    , m_editor(new SpeechEditor(project, viewport()))
{
    setAccessibleName(tr("Actions"));
    setModel(m_model);
    setItemDelegate(m_delegate);
    setSelectionBehavior(SelectItems);
    setRootIsDecorated(false);
    setIndentation(0);
    // Scrolling by pixels would have to measure every row, and not only those in sight.
    setVerticalScrollMode(ScrollPerItem);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    header()->setMinimumSectionSize(0);

    connect(this, &QTreeView::doubleClicked, this, &ScriptView::activate);
    connect(&project, &Project::storyChanged, this, &ScriptView::refresh);
    connect(&project, &Project::selectionChanged, this, [this, &project](const QObject *origin) {
        if (const Address script = scriptOf(project.selection()); !script.isEmpty() && script != m_script) {
            commit();
            m_script = script;
            refresh();
        } else if (origin != this) {
            followSelection(currentIndex());
            scrollTo(currentIndex());
        }
    });
    connect(&project, &Project::commitRequested, this, &ScriptView::commit);
    connect(m_editor, &SpeechEditor::left, this, [this] {
        if (!hasFocus() || QGuiApplication::mouseButtons() == Qt::NoButton)
            commit();
    });
    connect(m_editor, &SpeechEditor::cancelled, this, &ScriptView::close);
    connect(m_editor, &SpeechEditor::entered, this, &ScriptView::commitAndGoOn);
    connect(m_editor, &SpeechEditor::optionRequested, this, &ScriptView::turnIntoOption);
    connect(m_editor, &SpeechEditor::questionRequested, this, &ScriptView::turnIntoQuestion);
    connect(m_editor, &SpeechEditor::stepped, this, [this](int direction) {
        // An empty line leaves the selection on the row above it.
        const bool isDropped = m_editor->speech().text.isEmpty();
        if (commit() && (direction > 0 || !isDropped))
            setCurrentIndex(moveCursor(direction < 0 ? MoveUp : MoveDown, {}));
    });
}

void ScriptView::refresh()
{
    m_isStale = !isVisible();
    if (m_isStale)
        return;
    const bool isSameScript = m_model->root() == m_script;
    const int scrolled = verticalScrollBar()->value();
    const QModelIndex before = isSameScript ? currentIndex() : QModelIndex();
    {
        const QScopedValueRollback updating(m_isUpdating, true);
        const bool hasDraft = m_typing && m_typing->element.isEmpty() && !m_isCommitting;
        m_model->show(project().story(), m_script,
                      hasDraft ? std::optional(m_typing->position) : std::nullopt);
        fitColumns();
    }
    followSelection(m_model->index(std::min(before.row(), m_model->rowCount() - 1), before.column()));
    verticalScrollBar()->setValue(isSameScript ? scrolled : 0);
    if (!isSameScript)
        scrollTo(currentIndex());
    placeEditor();
    emit rootChanged(m_model->root());
}

void ScriptView::fitColumns()
{
    const int margin = fontMetrics().horizontalAdvance(u"0000"_s);
    setColumnHidden(ScriptModel::Margin, !m_model->hasBlocks());
    setColumnHidden(ScriptModel::Conditions, !m_model->isSheet());
    setColumnWidth(ScriptModel::Margin, margin);
    setColumnWidth(ScriptModel::Conditions, (viewport()->width() - margin) * 2 / 5);
    header()->resizeSections(QHeaderView::Interactive);
    doItemsLayout();
}

void ScriptView::followSelection(const QModelIndex &nearby)
{
    if (m_isStale)
        return;
    const QScopedValueRollback updating(m_isUpdating, true);
    QItemSelection cells;
    for (const Address &address : project().selected()) {
        if (const QModelIndex index = m_model->indexOfElement(address); index.isValid())
            cells.select(index, index);
    }
    const Address &address = project().selection();
    QModelIndex current = m_model->indexOfPrompt(address);
    if (!current.isValid() || !project().selected().isEmpty())
        current = m_model->indexOfElement(address);
    if (!current.isValid() && (tagAt(address) == Tag::When || tagAt(address) == Tag::Do))
        current = m_model->indexOfElement(parentOf(address));
    // The prompt at the end of a long event may be far from where the author is.
    if (address == m_script)
        current =
            nearby.isValid() || verticalScrollBar()->maximum() > 0 ? nearby : m_model->indexOfPrompt(address);
    selectionModel()->select(cells, QItemSelectionModel::ClearAndSelect);
    selectionModel()->setCurrentIndex(current, QItemSelectionModel::NoUpdate);
}

void ScriptView::selectionChanged(const QItemSelection &selected, const QItemSelection &deselected)
{
    QTreeView::selectionChanged(selected, deselected);
    if (m_isUpdating || !currentIndex().isValid())
        return;
    QList<Address> addresses;
    for (const QModelIndex &index : selectionModel()->selectedIndexes()) {
        if (m_model->cell(index).node && !isColumnHidden(index.column()))
            addresses += m_model->cell(index).address;
    }
    const Address current = m_model->cell(currentIndex()).address;
    project().select(addresses,
                     addresses.isEmpty() || addresses.contains(current) ? current : addresses.last(), this);
}

void ScriptView::selectAll()
{
    QList<Address> members;
    if (!m_model->root().isEmpty())
        std::ranges::copy(elementsIn(project().story()->document, m_script) | std::views::keys,
                          std::back_inserter(members));
    if (!members.isEmpty())
        project().select(members, members.first());
}

std::pair<Address, bool> ScriptView::dropTargetAt(const QModelIndex &index) const
{
    if (!index.isValid())
        return {m_model->root(), true};
    return {m_model->cell(index).address, !m_model->cell(index).node};
}

void ScriptView::activate(const QModelIndex &index)
{
    if (!index.isValid())
        return;
    const ScriptModel::Cell cell = m_model->cell(index);
    const Tag tag = tagAt(cell.address);
    if (cell.node && Speech::canHold(*cell.node))
        open({.element = cell.address}, Speech::of(*cell.node));
    else if (cell.node)
        emit valuesWanted();
    else if (tag == Tag::Sheet)
        emit blockWanted();
    else if (isMenu(tag) || (canHold(tag, Tag::Say) && !m_model->isSheet()))
        beginSpeech(Tag::Say);
    else
        emit actionWanted();
}

void ScriptView::beginSpeech(Tag tag, const QString &text)
{
    if (!commit() || m_model->root().isEmpty())
        return;
    const ScriptModel::Cell cell =
        currentIndex().isValid() ? m_model->cell(currentIndex()) : ScriptModel::Cell{.address = m_script};
    const Document &document = project().story()->document;
    const Tag current = tagAt(cell.address);
    const bool isInside = cell.node ? current == Tag::Ask && tag == Tag::Choice
                                    : canHold(current, Tag::Say) || (isMenu(current) && tag != Tag::Ask);
    const std::optional<Position> position =
        isInside ? beforeFallbackAnswer(document, {cell.address}) : nextLinePosition(document, cell.address);
    if (!position) {
        emit project().noticePosted(tr("In a sheet, a line belongs to a block. Select one first."));
        return;
    }
    openDraft(*position, text);
    if (tag == Tag::Ask)
        turnIntoQuestion();
    else if (tag == Tag::Choice && m_editor->speech().tag == Tag::Say)
        turnIntoOption();
}

void ScriptView::openDraft(const Position &position, const QString &text)
{
    const Tag tag = speechTagAt(position);
    const QString speaker = tag == Tag::Say ? likelySpeaker(*project().story(), position) : QString();
    open({.position = position, .line = position}, {.tag = tag, .text = text, .speaker = speaker});
}

void ScriptView::open(const Typing &typing, const Speech &speech)
{
    m_typing = typing;
    m_editor->begin(speech, m_delegate->speakerWidth());
    refresh();
    scrollTo(typing.element.isEmpty() ? m_model->indexOfDraft() : m_model->indexOfElement(typing.element));
}

void ScriptView::close()
{
    if (!std::exchange(m_typing, {}))
        return;
    if (m_editor->isAncestorOf(QApplication::focusWidget()))
        setFocus();
    m_editor->hide();
    refresh();
}

bool ScriptView::commit()
{
    if (!m_typing || m_isCommitting)
        return true;
    const Typing typing = *m_typing;
    const Speech speech = m_editor->speech();
    bool done = true;
    {
        const QScopedValueRollback committing(m_isCommitting, true);
        // A question needs no text, and an answer without one accepts anything.
        const bool mayBeEmpty =
            !typing.element.isEmpty() && (speech.tag == Tag::Ask || speech.tag == Tag::Answer);
        if (!speech.text.isEmpty() || mayBeEmpty)
            done = typing.element.isEmpty() ? addSpeech(project(), typing.position, speech)
                                            : changeSpeech(project(), typing.element, speech);
        else if (!typing.element.isEmpty() && speech.tag == Tag::Say)
            done = Edits(project()).remove({typing.element});
    }
    done ? close() : refresh();
    return done;
}

void ScriptView::commitAndGoOn()
{
    const Typing typing = *m_typing;
    const Speech speech = m_editor->speech();
    if (!commit())
        return;
    const Document &document = project().story()->document;
    std::optional<Position> next;
    if (speech.text.isEmpty()
        && (typing.element.isEmpty() || speech.tag == Tag::Say || speech.tag == Tag::Choice)) {
        next = positionAfterEmptyRow(document, typing.position);
    } else {
        const Address entered = typing.element.isEmpty() ? project().selection() : typing.element;
        next = speech.tag == Tag::Ask ? beforeFallbackAnswer(document, {entered})
                                      : nextLinePosition(document, entered);
    }
    if (next)
        openDraft(*next);
}

// As in ink, one star makes the next option of the current menu, and a second one begins a menu within it.
void ScriptView::turnIntoOption()
{
    if (!m_typing->element.isEmpty())
        return;
    const Position line = m_typing->line;
    const std::optional<Position> sibling = m_editor->speech().tag == Tag::Say
                                                ? nextOptionPosition(project().story()->document, line.parent)
                                                : std::nullopt;
    const Position position = sibling.value_or(line);
    open({.position = position, .line = line},
         {.tag = tagAt(position.parent) == Tag::Ask ? Tag::Answer : Tag::Choice});
}

void ScriptView::turnIntoQuestion()
{
    if (m_typing->element.isEmpty())
        open(Typing(*m_typing), {.tag = Tag::Ask});
}

void ScriptView::placeEditor()
{
    if (!m_typing || m_isCommitting || m_isUpdating)
        return;
    const QModelIndex index =
        m_typing->element.isEmpty() ? m_model->indexOfDraft() : m_model->indexOfElement(m_typing->element);
    // If another program has taken its place away, what is typed stays in sight.
    if (index.isValid())
        m_editor->setGeometry(visualRect(index).adjusted(m_delegate->indentOf(index) - 3, 0, 0, 0));
}

void ScriptView::updateGeometries()
{
    QTreeView::updateGeometries();
    placeEditor();
}

void ScriptView::scrollContentsBy(int dx, int dy)
{
    QTreeView::scrollContentsBy(dx, dy);
    placeEditor();
}

// Leaving an empty row removes it, which shifts the rows below. So the clicked element is looked up first.
void ScriptView::mousePressEvent(QMouseEvent *event)
{
    const QModelIndex index = indexAt(event->pos());
    const bool isMoving =
        m_typing && m_editor->speech().text.isEmpty() && index.isValid() && m_model->cell(index).node;
    const Address meant = isMoving && m_typing->element.isEmpty() ? m_model->cell(index).address : Address();
    if (!commit())
        m_editor->begin(m_editor->speech(), m_delegate->speakerWidth());
    else if (!meant.isEmpty())
        project().select(meant);
    else
        QTreeView::mousePressEvent(event);
}

void ScriptView::keyPressEvent(QKeyEvent *event)
{
    const QString text = event->text();
    const bool isTyped = !text.isEmpty() && text.front().isPrint() && !text.front().isSpace()
                         && !(event->modifiers() & (Qt::ControlModifier | Qt::AltModifier));
    const bool wantsCondition =
        currentIndex().isValid() && tagAt(m_model->cell(currentIndex()).address) == Tag::When;
    if (m_typing && event->key() == Qt::Key_Escape)
        close();
    else if (m_typing)
        event->ignore();
    else if (isEnterKey(event->key()) || (isTyped && wantsCondition))
        activate(currentIndex());
    else if (isTyped)
        beginSpeech(text == u"*" ? Tag::Choice : Tag::Say, text == u"*" ? QString() : text);
    else
        QTreeView::keyPressEvent(event);
}

// Deselects the event itself, because Delete in this view would otherwise remove all of it.
void ScriptView::focusInEvent(QFocusEvent *event)
{
    if (!m_model->root().isEmpty() && !m_typing
        && (project().selected() == QList<Address>{m_script} || !liesIn(project().selection(), m_script))) {
        project().select({}, m_script, this);
        followSelection({});
    }
    QTreeView::focusInEvent(event);
}

void ScriptView::showEvent(QShowEvent *event)
{
    QTreeView::showEvent(event);
    if (m_isStale)
        refresh();
}

void ScriptView::resizeEvent(QResizeEvent *event)
{
    QTreeView::resizeEvent(event);
    if (event->size().width() != event->oldSize().width())
        fitColumns();
}

} // namespace latchkey::editor
