#pragma once

#include "editor/search/textsearch.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace latchkey::editor {

class ReportList;

/// Finds and replaces text throughout the story, and lists the uses of a name.
class SearchPanel : public QWidget
{
    Q_OBJECT

public:
    explicit SearchPanel(Project &project, QWidget *parent = nullptr);

    /// Until the author searches for a text again.
    void showUsesOf(const Address &address);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void search();
    void replace();

    Project &m_project;
    QLineEdit *m_text;
    QLineEdit *m_replacement;
    QCheckBox *m_matchesCase;
    QCheckBox *m_wholeWords;
    QPushButton *m_replace;
    QLabel *m_summary;
    ReportList *m_list;
    Address m_named;
    std::vector<Hit> m_hits;
};

} // namespace latchkey::editor
