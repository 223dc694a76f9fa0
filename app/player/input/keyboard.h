#pragma once

#include "player/flow/intent.h"
#include "player/panels/choicebox.h"
#include "player/widgets/thingbutton.h"

namespace latchkey::player {

/// The keys of play. Those that the focused button takes itself, such as Enter, never come here.
class Keyboard : public QObject
{
    Q_OBJECT

public:
    Keyboard(Intent &intent, Presenter &presenter, ChoiceBox &choices, QWidget &host);

    /// Null unless a thing of the scene or the inventory has the focus.
    [[nodiscard]] ThingButton *focused() const;
    /// Tells whether the key meant anything.
    bool press(const QKeyEvent &event);

signals:
    void verbsWanted(latchkey::ThingId thing, QPoint position);

private:
    bool escape();
    bool giveVerb(int key);
    void switchBetweenSceneAndInventory();

    Intent &m_intent;
    Presenter &m_presenter;
    ChoiceBox &m_choices;
    QWidget &m_host;
};

} // namespace latchkey::player
