#pragma once

#include "player/input/send.h"
#include "player/widgets/button.h"
#include "player/widgets/scrolling.h"
#include "playthrough/view.h"

namespace latchkey::player {

/// A button for each verb.
class ActionsBox : public ScrollPane
{
    Q_OBJECT

public:
    ActionsBox(Send send, QWidget *parent);

    /// For another story, language or text size.
    void rebuild(const std::vector<VerbEntry> &verbs);
    /// \a verbs are those that it was built for, of which others may be offered now.
    void showVerbs(const std::vector<VerbEntry> &verbs);
    void setSelected(VerbId verb);

    [[nodiscard]] QSize sizeHint() const override { return {m_width, 0}; }

private:
    Send m_send;
    std::map<VerbId, Button *> m_buttons;
    int m_width = 0;
};

} // namespace latchkey::player
