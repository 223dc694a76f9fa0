#pragma once

#include "player/flow/intent.h"
#include "player/widgets/button.h"
#include "player/widgets/scrolling.h"

namespace latchkey::player {

/// The verbs: those of every story, and a thing's own while it is in reach.
class ActionsBox : public ScrollPane
{
    Q_OBJECT

public:
    ActionsBox(Intent &intent, QWidget *parent);

    /// For another story, language or text size.
    void rebuild();
    void follow();

    [[nodiscard]] QSize sizeHint() const override { return {m_width, 0}; }

private:
    Button *addVerb(VerbId verb);

    Intent &m_intent;
    std::map<VerbId, Button *> m_buttons;
    int m_width = 0;
};

/// Opens a menu of the verbs for \a thing, at \a position on the screen.
void offerVerbs(Intent &intent, ThingId thing, QWidget &parent, QPoint position);

} // namespace latchkey::player
