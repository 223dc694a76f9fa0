#pragma once

#include "player/input/send.h"
#include "player/panels/choicebox.h"
#include "player/panels/nametag.h"
#include "player/panels/questionbox.h"
#include "player/panels/speechbubble.h"
#include "player/stage/spotlayer.h"

namespace latchkey::player {

/// The stage with all that floats over it.
class StagePane : public QWidget
{
    Q_OBJECT

public:
    StagePane(const Send &send, Art &art, QWidget *parent);

    [[nodiscard]] StageView &view() const { return *m_view; }

    void dress(const Theme &theme);
    void showView(const View &view);
    void showAim(const View::Aim &aim);
    /// Does nothing unless a question is open.
    void focusQuestion() { m_question->takeFocus(); }

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void showSpeech(const std::optional<View::Speech> &speech);
    void placeOverlays();

    const Art &m_art;
    StageView *m_view;
    SpotLayer *m_spots;
    NameTag *m_nameTag;
    SpeechBubble *m_bubble;
    ChoiceBox *m_choices;
    QuestionBox *m_question;
    Button *m_skip;
    ThingId m_held;
    Qt::Edge m_nameTagEdge = Qt::TopEdge;
    std::optional<View::Speech> m_speech;
};

} // namespace latchkey::player
