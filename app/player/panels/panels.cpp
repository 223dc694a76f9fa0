#include "player/panels/panels.h"

#include "player/tr.h"
#include "player/widgets/skin.h"

#include <QAction>
#include <QGridLayout>
#include <QPainter>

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

class Foot final : public QWidget
{
public:
    using QWidget::QWidget;

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter painter(this);
        paintPanel(painter, rect(), *this);
    }
};

} // namespace

Panels::Panels(const Send &send, Art &art, QWidget &host)
    : stage(std::make_unique<StagePane>(send, art, &host))
    , keys(std::make_unique<KeyBar>(send, &host))
    , inventory(std::make_unique<InventoryBar>(art, &host))
    , actions(std::make_unique<ActionsBox>(send, &host))
    , log(std::make_unique<MessageLog>(&host))
    , m_host(host)
    , m_art(art)
    , m_grid(new QGridLayout(&host))
    , m_foot(new Foot(&host))
    , m_tools(new QWidget)
    , m_handle(new Button(u"inventory"_s, {}, Button::Look::Badge, &host))
    , m_drawer(new Drawer(&host))
    , m_passTurn(makeAction(u"wait"_s, Qt::Key_Period, host))
    , m_hotspots(makeSwitch(u"hotspots"_s, Qt::Key_H, host))
    , m_tallLog(makeSwitch(u"log"_s, Qt::Key_M, host))
{
    auto *foot = new QHBoxLayout(m_foot);
    foot->setSpacing(14);
    foot->addWidget(log.get(), 1);
    foot->addStretch();
    m_passTurn->setVisible(false);
    foot->addWidget(new Button(m_passTurn, Button::Look::Raised, m_foot), 0, Qt::AlignBottom);
    auto *tools = new QGridLayout(m_tools);
    tools->setContentsMargins({});
    tools->setSpacing(2);
    m_handle->setFocusPolicy(Qt::NoFocus);

    m_grid->setContentsMargins({});
    m_grid->setSpacing(0);
    m_grid->addWidget(stage.get(), 1, 1);
    m_grid->addWidget(actions.get(), 1, 3);
    m_grid->setRowStretch(1, 1);
    m_grid->setColumnStretch(1, 1);

    addTool(m_hotspots);
    addTool(m_tallLog);
    QObject::connect(m_hotspots, &QAction::toggled, stage.get(),
                     [send](bool isOn) { send(input::ShowMarkers{isOn}); });
    QObject::connect(m_passTurn, &QAction::triggered, stage.get(), [send] { send(input::PassTurn()); });
    QObject::connect(m_tallLog, &QAction::toggled, log.get(), [this](bool isOn) {
        log->setTall(isOn);
        showFoot();
    });
    QObject::connect(m_passTurn, &QAction::visibleChanged, log.get(), [this] { showFoot(); });
    QObject::connect(m_handle, &Button::clicked, m_drawer, [this] { m_drawer->setOpen(true); });
    QObject::connect(inventory.get(), &InventoryBar::itemAdded, m_drawer, &Drawer::peek);
    QObject::connect(inventory.get(), &InventoryBar::activated, stage.get(),
                     [send](ThingId item) { send(input::Activate{item}); });
}

void Panels::show(const View &view)
{
    stage->showView(view);
    keys->showKeys(view);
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
    m_theme = theme;
    applySkin(m_host, theme, m_art.pictures().get(), textScale);
    log->setFont(storyFont(m_host, 1.05));
    log->setAccessibleName(Tr::tr("Messages"));
    stage->setAccessibleName(Tr::tr("Scene"));
    m_passTurn->setText(Tr::tr("Let a turn pass"));
    m_hotspots->setText(Tr::tr("Show hotspots"));
    m_tallLog->setText(theme.messageLog ? Tr::tr("More messages") : Tr::tr("Messages"));
    m_handle->setLabel(Tr::tr("Inventory"));

    for (QWidget *part : std::initializer_list<QWidget *>{keys.get(), inventory.get(), m_foot, m_handle})
        m_grid->removeWidget(part);
    inventory->setOrientation(theme.inventoryEdge <= Edge::Bottom ? Qt::Horizontal : Qt::Vertical);
    actions->setVisible(theme.actionsBox);
    m_handle->setVisible(drawer() != nullptr);
    m_drawer->setVisible(drawer() != nullptr);
    stage->dress(theme);
    keys->dress();
    layOutTools();
    drawer() ? layOutDrawer() : layOutBars();
    showFoot();
}

void Panels::layOutBars()
{
    const Edge edge = m_theme.inventoryEdge;
    if (edge <= Edge::Bottom)
        m_grid->addWidget(inventory.get(), edge == Edge::Top ? 0 : 3, 0, 1, 4);
    else
        m_grid->addWidget(inventory.get(), 1, edge == Edge::Left ? 0 : 2);
    inventory->stackUnder(actions.get());
    m_grid->addWidget(keys.get(), 2, 0, 1, 4);
    m_grid->addWidget(m_foot, 4, 0, 1, 4);
    m_foot->layout()->addWidget(m_tools);
    m_foot->layout()->setAlignment(m_tools, Qt::AlignBottom);
}

// Everything but the key bar floats over the stage. The key bar keeps away from the drawer's edge, which the
// mouse must be able to reach.
void Panels::layOutDrawer()
{
    const Edge edge = m_theme.inventoryEdge;
    m_grid->addWidget(keys.get(), edge == Edge::Bottom ? 0 : 2, 0, 1, 4);
    m_grid->addWidget(m_handle, 1, 1,
                      (edge == Edge::Bottom || edge == Edge::Right ? Qt::AlignBottom : Qt::AlignTop)
                          | (edge == Edge::Right ? Qt::AlignRight : Qt::AlignLeft));
    m_drawer->contents().addWidget(inventory.get(), 1);
    m_drawer->contents().addWidget(m_tools, 0, Qt::AlignCenter);
    m_drawer->setEdge(edge);
}

void Panels::layOutTools()
{
    const bool isOneRow = !drawer() && !m_theme.messageLog;
    const int columns =
        isOneRow ? QWIDGETSIZE_MAX : (drawer() && m_theme.inventoryEdge > Edge::Bottom ? 2 : 3);
    auto *grid = static_cast<QGridLayout *>(m_tools->layout());
    for (int place = 0; Button *button : std::as_const(m_toolButtons)) {
        grid->removeWidget(button);
        grid->addWidget(button, place / columns, place % columns);
        ++place;
    }
}

// When the foot floats over the stage, it is only as large as its contents, because it blocks clicks on the
// scene.
void Panels::showFoot()
{
    const bool showsLog = m_theme.messageLog || m_tallLog->isChecked();
    log->setVisible(showsLog);
    m_foot->layout()->setContentsMargins(showsLog ? QMargins(18, 10, 10, 10) : QMargins(6, 6, 6, 6));
    m_foot->setVisible(!drawer() || showsLog || m_passTurn->isVisible());
    if (drawer()) {
        m_grid->removeWidget(m_foot);
        m_grid->addWidget(m_foot, 1, 1, showsLog ? Qt::AlignBottom : Qt::AlignBottom | Qt::AlignRight);
    }
}

void Panels::paintBars(QPainter &painter) const
{
    for (const QWidget *bar : std::initializer_list<const QWidget *>{inventory.get(), actions.get()}) {
        if (bar->isVisible() && !drawer())
            paintPanel(painter, bar->geometry(), *bar);
    }
}

void Panels::addTool(QAction *action)
{
    m_toolButtons += new Button(action, Button::Look::IconOnly, m_tools);
    layOutTools();
}

} // namespace latchkey::player
