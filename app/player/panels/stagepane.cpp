#include "player/panels/stagepane.h"

#include "player/tr.h"
#include "player/widgets/skin.h"

namespace latchkey::player {

using namespace Qt::StringLiterals;

StagePane::StagePane(Presenter &presenter, Art &art, QWidget *parent)
    : QWidget(parent)
    , m_presenter(presenter)
    , m_view(new StageView(art, this))
    , m_spots(new SpotLayer(*m_view, this))
    , m_nameTag(new NameTag(this))
    , m_bubble(new SpeechBubble(this))
    , m_choices(new ChoiceBox(this))
    , m_skip(new Button(u"right"_s, {}, Button::Look::Raised, this))
{
    setMinimumSize(160, 120);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    m_skip->hide();

    connect(&presenter, &Presenter::momentChanged, this, [this] { m_view->show(m_presenter.moment()); });
    connect(&presenter, &Presenter::cuePassed, this, [this](const Cue &cue) {
        // A fade that is skipped must not leave the stage dark for the lines after it.
        if (const auto *fade = std::get_if<cue::Fade>(&cue.what); fade && !fade->out)
            m_view->stage().curtain().lift();
    });
    connect(&presenter, &Presenter::cueBegan, this, &StagePane::beginCue);
    connect(&presenter, &Presenter::cueEnded, this, [this] {
        m_bubble->hide();
        m_view->stage().endCue();
    });
    connect(&presenter, &Presenter::phaseChanged, this, &StagePane::followPhase);
    connect(m_view, &StageView::rearranged, this, &StagePane::placeOverlays);
    connect(m_bubble, &SpeechBubble::clicked, &presenter, &Presenter::advance);
    connect(m_skip, &Button::clicked, &presenter, &Presenter::skip);
}

void StagePane::beginCue(const Cue &cue)
{
    m_view->stage().beginCue(cue);
    const auto *line = std::get_if<cue::Line>(&cue.what);
    const auto *still = std::get_if<cue::Still>(&cue.what);
    if (line && (line->speaker || !line->voice.empty())) {
        const Moment &moment = m_presenter.moment();
        const std::string colour = moment.state->flags.contains(line->speaker)
                                       ? moment.world().definition(line->speaker).colour
                                       : std::string();
        m_bubble->setWords(QString::fromStdString(line->speakerName), QString::fromStdString(line->text),
                           QColor(QString::fromStdString(colour)));
    } else if (still && still->seconds > 0 && !still->caption.empty()) {
        m_bubble->setWords({}, QString::fromStdString(still->caption), {});
    } else {
        return;
    }
    m_speaker = line ? line->speaker : ThingId{};
    m_bubble->show();
    placeOverlays();
}

void StagePane::followPhase()
{
    if (!m_presenter.isBusy())
        m_view->stage().curtain().lift();

    QStringList choices;
    const World world = m_presenter.moment().world();
    if (!m_presenter.holdsUpPlay()) {
        for (const Choice *choice : world.choices())
            choices += QString::fromStdString(world.choiceText(*choice));
    }
    m_choices->offer(choices);

    const bool canSkip = m_presenter.isInCutscene();
    m_spots->setVeiled(canSkip);
    if (canSkip == m_skip->isHidden()) {
        m_skip->setLabel(Tr::tr("Skip"));
        m_skip->setVisible(canSkip);
        placeOverlays();
    }
}

void StagePane::placeOverlays()
{
    if (!m_presenter.moment())
        return;
    const int margin = em(*this, 0.6);
    const QRect room = rect().adjusted(margin, margin, -margin, -margin);
    const bool isInventoryBelow =
        m_presenter.moment().story->story.config.theme.inventoryEdge == Edge::Bottom;
    m_nameTag->setPlace(room, isInventoryBelow ? Qt::BottomEdge : Qt::TopEdge);
    m_choices->setRoom(room);
    if (!m_bubble->isHidden())
        m_bubble->place(room, m_view->outline(m_speaker).boundingRect().toRect());
    m_skip->setGeometry({room.topRight() - QPoint(m_skip->sizeHint().width(), 0), m_skip->sizeHint()});
}

void StagePane::resizeEvent(QResizeEvent * /*event*/)
{
    m_spots->setGeometry(rect());
    m_view->setGeometry(rect());
}

} // namespace latchkey::player
