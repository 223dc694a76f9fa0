#include "editor/source/sourcepanel.h"

#include "editor/project/suggestions.h"
#include "editor/source/sourceedit.h"
#include "editor/window/controls.h"

#include <QComboBox>
#include <QInputDialog>
#include <QStackedWidget>

namespace latchkey::editor {

SourcePanel::SourcePanel(Project &project, QWidget *parent)
    : QWidget(parent)
    , goToDefinition(makeAction(this, tr("&Go to Definition"), {}, Qt::Key_F12))
    , find(makeAction(this, tr("&Find in Source…"), {}, QKeySequence::Find))
    , findNext(makeAction(this, tr("Find Ne&xt"), {}, Qt::Key_F3))
    , m_project(project)
    , m_files(new QComboBox)
    , m_pages(new QStackedWidget)
{
    m_files->setAccessibleName(tr("File"));
    stackVertically(this, {m_files, m_pages});

    connect(m_files, &QComboBox::textActivated, this, &SourcePanel::open);
    connect(goToDefinition, &QAction::triggered, this, &SourcePanel::jumpToDefinition);
    connect(find, &QAction::triggered, this, [this] { search(true); });
    connect(findNext, &QAction::triggered, this, [this] { search(m_searched.isEmpty()); });
    connect(&project.document(), &StoryDocument::filesChanged, this, &SourcePanel::listFiles);
    connect(&project, &Project::storyChanged, this, &SourcePanel::selectAtCursor);
    connect(&project, &Project::selectionChanged, this, [this](const QObject *origin) {
        if (origin != this)
            followSelection();
    });
    connect(&project, &Project::revealRequested, this, [this](const QString &path, int begin, int end) {
        open(path)->showRange(begin, end);
        current()->setFocus();
        m_cursorHasMoved = true;
        selectAtCursor();
    });
    listFiles();
    open(project.document().file().mainPath);
}

void SourcePanel::listFiles()
{
    const QString shown = m_files->currentText();
    m_files->clear();
    m_files->addItems(m_project.document().buffers().keys());
    m_files->setCurrentText(shown);
    m_files->setVisible(m_files->count() > 1);
}

SourceEdit *SourcePanel::open(const QString &path)
{
    SourceEdit *edit = m_edits.value(path);
    if (!edit) {
        edit = m_edits[path] = new SourceEdit(m_project, path);
        edit->setProblems(m_problems.value(path));
        for (const auto &[text, slot] : {std::pair{tr("Cu&t"), &SourceEdit::cut},
                                         {tr("&Copy"), &SourceEdit::copy},
                                         {tr("&Paste"), &SourceEdit::paste}})
            connect(edit->addAction(text), &QAction::triggered, edit, slot);
        edit->addActions({goToDefinition, find});
        m_pages->addWidget(edit);
        connect(edit, &SourceEdit::definitionRequested, goToDefinition, &QAction::trigger);
        // Queued, because the cursor moves before the typed text has reached the document.
        connect(edit, &SourceEdit::cursorMoved, this, [this] {
            m_cursorHasMoved = true;
            QMetaObject::invokeMethod(this, &SourcePanel::selectAtCursor, Qt::QueuedConnection);
        });
    }
    m_pages->setCurrentWidget(edit);
    m_files->setCurrentText(path);
    setFocusProxy(edit);
    return edit;
}

SourceEdit *SourcePanel::current() const
{
    return static_cast<SourceEdit *>(m_pages->currentWidget());
}

int SourcePanel::currentFile() const
{
    const Sources &sources = m_project.story()->document.sources;
    const auto found = std::ranges::find(sources, current()->path(), &Source::path);
    return found == sources.end() ? -1 : static_cast<int>(found - sources.begin());
}

void SourcePanel::setProblems(const std::vector<Diagnostic> &problems)
{
    const Sources &sources = m_project.latest()->document.sources;
    m_problems.clear();
    for (const Diagnostic &problem : problems) {
        if (problem.span.isValid())
            m_problems[sources[problem.span.file].path()].push_back(problem);
    }
    for (SourceEdit *edit : std::as_const(m_edits))
        edit->setProblems(m_problems.value(edit->path()));
}

void SourcePanel::followSelection()
{
    m_cursorHasMoved = false;
    const Node *node = m_project.node(m_project.selection());
    if (node && node->span.isValid() && !m_project.isBroken())
        open(m_project.story()->document.sources[node->span.file].path())
            ->showRange(node->span.begin, node->span.begin);
}

void SourcePanel::selectAtCursor()
{
    if (!m_project.isCurrent() || m_project.isBroken() || !std::exchange(m_cursorHasMoved, false)
        || currentFile() < 0)
        return;
    // In a line's indentation, the cursor means what the line begins with.
    const QString text = m_project.document().text(current()->path());
    int offset = current()->cursorOffset();
    while (offset < text.size() && (text[offset] == u' ' || text[offset] == u'\t'))
        ++offset;
    const Address address = addressAt(m_project.story()->document, currentFile(), offset);
    if (address != m_project.selection())
        m_project.select(address, this);
}

void SourcePanel::jumpToDefinition()
{
    m_project.loadNow();
    const StoryPtr story = m_project.latest();
    if (const std::optional<Span> definition = definitionAt(*story, currentFile(), current()->cursorOffset()))
        m_project.reveal(*story, *definition);
    else
        emit m_project.noticePosted(tr("The cursor is not on a name that the story defines."));
}

void SourcePanel::search(bool ask)
{
    if (ask)
        m_searched = QInputDialog::getText(this, tr("Find"), tr("&Text:"), QLineEdit::Normal, m_searched);
    if (m_searched.isEmpty())
        return;
    const QString text = m_project.document().text(current()->path());
    qsizetype found = text.indexOf(m_searched, current()->cursorOffset() + 1, Qt::CaseInsensitive);
    if (found < 0)
        found = text.indexOf(m_searched, 0, Qt::CaseInsensitive);
    if (found < 0)
        emit m_project.noticePosted(tr("'%1' is not in this file.").arg(m_searched));
    else
        emit m_project.revealRequested(current()->path(), static_cast<int>(found),
                                       static_cast<int>(found + m_searched.size()));
}

} // namespace latchkey::editor
