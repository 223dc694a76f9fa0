#pragma once

#include "editor/checks/reportlist.h"
#include "editor/project/project.h"
#include "player/playwidget.h"

namespace latchkey::editor {

/// For each command of the preview, the actions that ran and the condition that stopped them.
class TracePanel : public ReportList
{
    Q_OBJECT

public:
    TracePanel(Project &project, const PlayWidget &player, QWidget *parent = nullptr);

private:
    void note(const StoryPtr &story, const Command &command, const latchkey::State &before,
              const Outcome &outcome);
    void addEntry(const StoryPtr &story, const TraceEntry &entry, QTreeWidgetItem *command);

    Project &m_project;
    bool m_endsWithWalk = false; ///< The last line is a walk that did nothing else.
};

} // namespace latchkey::editor
