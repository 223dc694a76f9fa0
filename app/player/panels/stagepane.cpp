#include "player/panels/stagepane.h"

#include "format/messagetext.h"
#include "media/painting/qtgeometry.h"
#include "player/tr.h"
#include "player/widgets/announcer.h"
#include "player/widgets/skin.h"

namespace latchkey::player {

using namespace Qt::StringLiterals;

StagePane::StagePane(const Send &send, Art &art, QWidget *parent)
    : QWidget(parent)
    , m_art(art)
    , m_view(new StageView(art, this))
    , m_spots(new SpotLayer(*m_view, this))
    , m_nameTag(new NameTag(this))
    , m_bubble(new SpeechBubble(this))
    , m_choices(new ChoiceBox(*parent, this))
    , m_question(new QuestionBox(*parent, this))
    , m_skip(new Button(u"right"_s, {}, Button::Look::Raised, this))
{
    setMinimumSize(160, 120);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    m_skip->hide();

    connect(m_view, &StageView::rearranged, this, &StagePane::placeOverlays);
    connect(m_spots, &SpotLayer::activated, this, [send](ThingId thing) { send(input::Activate{thing}); });
    connect(m_choices, &ChoiceBox::chosen, this, [send](std::size_t index) { send(input::Choose{index}); });
    connect(m_question, &QuestionBox::answered, this,
            [send](const QString &text) { send(input::Answer{text.toStdString()}); });
    connect(m_bubble, &SpeechBubble::clicked, this, [send] { send(input::EndCue()); });
    connect(m_skip, &Button::clicked, this, [send] { send(input::Skip()); });
}

void StagePane::dress(const Theme &theme)
{
    // The name tag goes next to an inventory bar, but away from a drawer.
    const bool isAtTheFoot = theme.controls == Interface::Bars ? theme.inventoryEdge == Edge::Bottom
                                                               : theme.inventoryEdge == Edge::Top;
    m_nameTagEdge = isAtTheFoot ? Qt::BottomEdge : Qt::TopEdge;
    m_bubble->setSpeechStyle(theme.speechStyle);
    m_question->dress();
    showSpeech(std::nullopt);
    placeOverlays();
}

void StagePane::showView(const View &view)
{
    m_view->showView(view);
    m_spots->showHotspots(view.hotspots);
    m_spots->setVeiled(view.isInCutscene);
    showSpeech(view.speech);
    // The one that closes gives the focus back before the other takes it.
    if (!view.question)
        m_question->ask(std::nullopt);
    m_choices->offer(view.choices);
    m_question->ask(view.question);
    if (view.isInCutscene == m_skip->isHidden()) {
        m_skip->setLabel(Tr::tr("Skip"));
        m_skip->setVisible(view.isInCutscene);
        placeOverlays();
    }
}

void StagePane::showAim(const View::Aim &aim)
{
    m_nameTag->setText(translated(aim.sentence));
    m_spots->setLit(aim.target);
    if (std::exchange(m_held, aim.item) != aim.item && aim.item)
        announce(*this, m_nameTag->text());
}

void StagePane::showSpeech(const std::optional<View::Speech> &speech)
{
    if (std::exchange(m_speech, speech) == speech)
        return;
    if (speech) {
        const int side = speech->portrait.empty() ? 0 : m_bubble->portraitSide();
        m_bubble->setWords(QString::fromStdString(speech->name), QString::fromStdString(speech->text),
                           QColor(QString::fromStdString(speech->colour)),
                           m_art.drawIcon(speech->portrait, side, devicePixelRatio()));
    }
    m_bubble->setVisible(speech.has_value());
    placeOverlays();
}

void StagePane::placeOverlays()
{
    const int margin = em(*this, 0.6);
    const QRect room = rect().adjusted(margin, margin, -margin, -margin);
    m_nameTag->setPlace(room, m_nameTagEdge);
    m_choices->setRoom(room);
    m_question->setRoom(room);
    if (m_speech)
        m_bubble->place(room, m_view->viewportTransform().mapRect(toQt(m_speech->speaker)).toRect());
    m_skip->setGeometry({room.topRight() - QPoint(m_skip->sizeHint().width(), 0), m_skip->sizeHint()});
}

void StagePane::resizeEvent(QResizeEvent * /*event*/)
{
    m_spots->setGeometry(rect());
    m_view->setGeometry(rect());
}

} // namespace latchkey::player
