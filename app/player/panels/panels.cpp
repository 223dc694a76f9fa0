#include "player/panels/panels.h"

#include "player/tr.h"
#include "player/widgets/skin.h"

#include <QAction>
#include <QGridLayout>

namespace latchkey::player {

using namespace Qt::StringLiterals;

namespace {

QAction *makeAction(const QString &icon, Qt::Key key, QWidget &host)
{
    auto *action = new QAction(&host);
    action->setData(icon);
    action->setShortcut(key);
    action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    action->setAutoRepeat(false);
    host.addAction(action);
    return action;
}

QAction *makeSwitch(const QString &icon, Qt::Key key, QWidget &host)
{
    QAction *action = makeAction(icon, key, host);
    action->setCheckable(true);
    return action;
}

} // namespace

Panels::Panels(const Send &send, Art &art, QWidget &host)
    : stage(std::make_unique<StagePane>(send, art, &host))
    , inventory(std::make_unique<InventoryBar>(art, &host))
    , actions(std::make_unique<ActionsBox>(send, &host))
    , log(std::make_unique<MessageLog>(&host))

    , m_host(host)
    , m_grid(new QGridLayout(&host))
    , m_tools(new QGridLayout)
    , m_passTurn(makeAction(u"wait"_s, Qt::Key_Period, host))
    , m_hotspots(makeSwitch(u"hotspots"_s, Qt::Key_H, host))
    , m_tallLog(makeSwitch(u"log"_s, Qt::Key_M, host))
{
    auto *foot = new QHBoxLayout;
    foot->setContentsMargins(18, 10, 10, 10);
    foot->setSpacing(14);
    foot->addWidget(log.get());
    m_passTurn->setVisible(false);
    foot->addWidget(new Button(m_passTurn, Button::Look::Raised, &host), 0, Qt::AlignBottom);
    foot->addLayout(m_tools);
    foot->setAlignment(m_tools, Qt::AlignBottom);
    m_tools->setSpacing(2);

    m_grid->setContentsMargins({});
    m_grid->setSpacing(0);
    m_grid->addWidget(stage.get(), 1, 1);
    m_grid->addWidget(actions.get(), 1, 3);
    m_grid->addLayout(foot, 3, 0, 1, 4);
    m_grid->setRowStretch(1, 1);
    m_grid->setColumnStretch(1, 1);

    addTool(m_hotspots);
    addTool(m_tallLog);
    QObject::connect(m_hotspots, &QAction::toggled, stage.get(),
                     [send](bool isOn) { send(input::ShowMarkers{isOn}); });
    QObject::connect(m_passTurn, &QAction::triggered, stage.get(), [send] { send(input::PassTurn()); });
    QObject::connect(m_tallLog, &QAction::toggled, log.get(), &MessageLog::setTall);
    QObject::connect(inventory.get(), &InventoryBar::activated, stage.get(),
                     [send](ThingId item) { send(input::Activate{item}); });
}

void Panels::show(const View &view)
{
    stage->showView(view);
    inventory->setVisible(view.hasInventory);
    inventory->showItems(view.inventory);
    actions->showVerbs(view.verbs);
    m_passTurn->setVisible(view.offersTurn);
    m_passTurn->setEnabled(!view.holdsUpPlay);
}

void Panels::showAim(const View::Aim &aim)
{
    stage->showAim(aim);
    inventory->setMarks(aim.item, aim.target);
    actions->setSelected(aim.verb);
}

void Panels::forgetStory()
{
    stage->view().stage().forgetStory();
    inventory->forgetStory();
}

void Panels::dress(const Theme &theme, double textScale)
{
    applySkin(m_host, theme, textScale);
    log->setFont(storyFont(m_host, 1.05));
    log->setAccessibleName(Tr::tr("Messages"));
    stage->setAccessibleName(Tr::tr("Scene"));
    m_passTurn->setText(Tr::tr("Let a turn pass"));
    m_hotspots->setText(Tr::tr("Show hotspots"));
    m_tallLog->setText(Tr::tr("More messages"));

    const Edge edge = theme.inventoryEdge;
    const bool across = edge == Edge::Top || edge == Edge::Bottom;
    m_grid->removeWidget(inventory.get());
    if (across)
        m_grid->addWidget(inventory.get(), edge == Edge::Top ? 0 : 2, 0, 1, 4);
    else
        m_grid->addWidget(inventory.get(), 1, edge == Edge::Left ? 0 : 2);
    inventory->setOrientation(across ? Qt::Horizontal : Qt::Vertical);
    actions->setVisible(theme.actionsBox);
    stage->setNameTagEdge(edge == Edge::Bottom ? Qt::BottomEdge : Qt::TopEdge);
}

void Panels::addTool(QAction *action)
{
    constexpr int columns = 3;
    const int place = m_tools->count();
    m_tools->addWidget(new Button(action, Button::Look::IconOnly, &m_host), place / columns, place % columns);
}

} // namespace latchkey::player
