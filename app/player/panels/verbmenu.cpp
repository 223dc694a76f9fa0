#include "player/panels/verbmenu.h"

#include "format/messagetext.h"
#include "media/painting/qtgeometry.h"
#include "player/icons.h"
#include "player/panels/verbcoin.h"

#include <QMenu>

namespace latchkey::player {

using namespace Qt::StringLiterals;

void VerbMenu::open(const request::OfferVerbs &offer, const QWidget *focused, Interface controls)
{
    const QPoint atFocus = focused ? focused->mapToGlobal(focused->rect().center()) : QCursor::pos();
    const QPoint place = offer.screen ? toQt(*offer.screen).toPoint() : atFocus;
    if (controls == Interface::VerbCoin) {
        m_shown = new VerbCoin(m_send, offer, m_host.mapFromGlobal(place), &m_host);
        return;
    }
    auto *menu = new QMenu(&m_host);
    m_shown = menu;
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const QPalette &colours = m_host.palette();
    // Rows high enough for a finger.
    menu->setStyleSheet(u"QMenu { background: %1; color: %2; border: 1px solid %3; padding: 4px }"
                        "QMenu::item { padding: 9px 24px 9px 14px; border-radius: 6px }"
                        "QMenu::item:selected { background: %3 } QMenu::icon { left: 10px }"_s.arg(
                            colours.window().color().name(), colours.windowText().color().name(),
                            colours.mid().color().name()));
    menu->setFont(m_host.font());
    menu->setAccessibleName(QString::fromStdString(offer.name));

    for (const VerbEntry &entry : offer.verbs) {
        const QIcon icon = lineIcon(QString::fromStdString(entry.icon), colours.windowText().color());
        QString label = translated(entry.label).replace(u'&', u"&&"_s);
        // A menu has one direction for all of its entries, so this one is isolated (RLI and PDI).
        if (label.isRightToLeft())
            label = u'\u2067' + label + u'\u2069';
        menu->addAction(
            icon, label, &m_host,
            [send = m_send, chosen = input::ApplyVerb{entry.verb, offer.thing}] { send(chosen); });
    }
    menu->popup(place);
    menu->setActiveAction(menu->actions().front());
}

void VerbMenu::close()
{
    if (m_shown)
        m_shown->close();
}

} // namespace latchkey::player
