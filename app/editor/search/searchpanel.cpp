#include "editor/search/searchpanel.h"

#include "editor/checks/reportlist.h"
#include "editor/project/captions.h"
#include "editor/project/edits.h"
#include "editor/window/controls.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace latchkey::editor {

using namespace Qt::StringLiterals;

SearchPanel::SearchPanel(Project &project, QWidget *parent)
    : QWidget(parent)
    , m_project(project)
    , m_text(new QLineEdit)
    , m_replacement(new QLineEdit)
    , m_matchesCase(new QCheckBox(tr("Match case")))
    , m_wholeWords(new QCheckBox(tr("Whole words")))
    , m_replace(new QPushButton(tr("Replace Ticked")))
    , m_summary(makeHint())
    , m_list(new ReportList(tr("Results")))
{
    for (const auto &[field, name] :
         {std::pair{m_text, tr("Text to find")}, {m_replacement, tr("Replacement")}}) {
        field->setAccessibleName(name);
        field->setPlaceholderText(name);
    }
    m_list->setWordWrap(false);
    m_list->setUniformRowHeights(true);
    auto *layout = new QGridLayout(this);
    layout->setContentsMargins(2, 2, 2, 0);
    layout->setSpacing(3);
    layout->addWidget(m_text, 0, 0);
    layout->addWidget(m_replacement, 1, 0);
    layout->addWidget(m_replace, 1, 1, 1, 2);
    layout->addWidget(m_matchesCase, 0, 1);
    layout->addWidget(m_wholeWords, 0, 2);
    layout->addWidget(m_list, 2, 0, 1, 3);
    layout->addWidget(m_summary, 3, 0, 1, 3);
    setFocusProxy(m_text);

    const auto searchText = [this] {
        m_named.clear();
        search();
    };
    connect(m_text, &QLineEdit::textChanged, this, searchText);
    connect(m_matchesCase, &QCheckBox::toggled, this, searchText);
    connect(m_wholeWords, &QCheckBox::toggled, this, searchText);
    connect(m_text, &QLineEdit::returnPressed, this, [this] {
        m_list->setCurrentItem(m_list->topLevelItem(0));
        m_list->setFocus();
    });
    connect(m_replacement, &QLineEdit::returnPressed, m_replace, &QPushButton::click);
    connect(m_replace, &QPushButton::clicked, this, &SearchPanel::replace);
    connect(&project, &Project::storyChanged, this, &SearchPanel::search);
}

void SearchPanel::showUsesOf(const Address &address)
{
    m_text->clear();
    m_named = address;
    search();
    m_list->setCurrentItem(m_list->topLevelItem(0));
    m_list->setFocus();
}

void SearchPanel::showEvent(QShowEvent * /*event*/)
{
    search();
}

void SearchPanel::search()
{
    constexpr std::size_t most = 1000;
    if (!isVisible())
        return;
    const StoryPtr story = m_project.story();
    m_hits = m_named.isEmpty()
                 ? findText(story->document,
                            {m_text->text(), m_matchesCase->isChecked(), m_wholeWords->isChecked()}, most)
                 : findUses(*story, m_named);
    m_list->clear();
    for (const Hit &hit : m_hits) {
        QTreeWidgetItem *line =
            m_list->add({}, u"%1: %2"_s.arg(breadcrumbsOf(story->document, hit.span), hit.excerpt),
                        [this, story, span = hit.span] { m_project.goTo(*story, span); });
        if (hit.kind != Hit::Kind::Fixed)
            line->setCheckState(0, hit.kind == Hit::Kind::Prose ? Qt::Checked : Qt::Unchecked);
    }
    const auto count = static_cast<int>(m_hits.size());
    if (!m_named.isEmpty())
        m_summary->setText(tr("'%1' stands in %n place(s).", nullptr, count).arg(nameOf(m_named)));
    else if (m_hits.size() == most)
        m_summary->setText(tr("These are only the first %1 places.").arg(most));
    else
        m_summary->setText(
            m_text->text().isEmpty()
                ? QString()
                : tr("Found in %n place(s). What the player reads is ticked.", nullptr, count));
    m_replace->setEnabled(m_named.isEmpty() && count > 0);
}

void SearchPanel::replace()
{
    m_project.loadNow();
    std::vector<Hit> ticked;
    for (int row = 0; row < m_list->topLevelItemCount(); ++row) {
        if (m_list->topLevelItem(row)->checkState(0) == Qt::Checked)
            ticked.push_back(m_hits[row]);
    }
    if (ticked.empty()) {
        emit m_project.noticePosted(tr("Nothing is ticked. To change an id, rename it."));
    } else if (replaceHits(m_project, ticked, m_replacement->text())) {
        m_summary->setText(tr("Replaced in %n place(s).", nullptr, static_cast<int>(ticked.size())));
        // In the field, Ctrl+Z would take back only what was typed there.
        m_list->setFocus();
    }
}

} // namespace latchkey::editor
