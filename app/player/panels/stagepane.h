#pragma once

#include "player/flow/presenter.h"
#include "player/panels/choicebox.h"
#include "player/panels/nametag.h"
#include "player/panels/speechbubble.h"
#include "player/stage/spotlayer.h"

namespace latchkey::player {

/// The stage with all that floats over it, showing what a presenter hands out.
class StagePane : public QWidget
{
    Q_OBJECT

public:
    StagePane(Presenter &presenter, Art &art, QWidget *parent);

    [[nodiscard]] StageView &view() const { return *m_view; }
    [[nodiscard]] SpotLayer &spots() const { return *m_spots; }
    [[nodiscard]] NameTag &nameTag() const { return *m_nameTag; }
    [[nodiscard]] ChoiceBox &choiceBox() const { return *m_choices; }

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void beginCue(const Cue &cue);
    void followPhase();
    void placeOverlays();

    Presenter &m_presenter;
    StageView *m_view;
    SpotLayer *m_spots;
    NameTag *m_nameTag;
    SpeechBubble *m_bubble;
    ChoiceBox *m_choices;
    Button *m_skip;
    ThingId m_speaker;
};

} // namespace latchkey::player
