#include "player/panels/actionsbox.h"

#include "format/messagetext.h"
#include "player/tr.h"
#include "player/widgets/skin.h"

#include <QBoxLayout>
#include <QLabel>

namespace latchkey::player {

ActionsBox::ActionsBox(Send send, QWidget *parent)
    : ScrollPane(new QWidget, parent)
    , m_send(std::move(send))
{
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Expanding);
}

void ActionsBox::rebuild(const std::vector<VerbEntry> &verbs)
{
    m_buttons.clear();
    qDeleteAll(widget()->findChildren<QWidget *>(Qt::FindDirectChildrenOnly));
    delete widget()->layout();

    auto *column = new QVBoxLayout(widget());
    column->setContentsMargins(8, 0, 8, 0);
    column->setSpacing(2);
    setAccessibleName(Tr::tr("Actions"));
    auto *heading = new QLabel(accessibleName());
    heading->setFont(captionFont(*this));
    heading->setForegroundRole(QPalette::PlaceholderText);
    heading->setContentsMargins(em(*this, 0.65), em(*this, 0.5), 0, em(*this, 0.3));
    column->addWidget(heading);

    m_width = 0;
    for (const VerbEntry &entry : verbs) {
        auto *button = m_buttons[entry.verb] =
            new Button(QString::fromStdString(entry.icon), translated(entry.label), Button::Look::Flat);
        button->setCheckable(true);
        if (entry.key != 0)
            button->setKeyCap(QChar::fromLatin1(entry.key));
        column->addWidget(button);
        connect(button, &Button::clicked, this,
                [this, verb = entry.verb](bool on) { m_send(input::SelectVerb{on ? verb : VerbId{}}); });
        // Wide enough for every verb, so that the stage keeps its size as they come and go.
        m_width = std::max(m_width, std::min(button->sizeHint().width(), em(*this, 11)) + 16);
    }
    column->addStretch();
    updateGeometry();
}

void ActionsBox::showVerbs(const std::vector<VerbEntry> &verbs)
{
    for (const VerbEntry &entry : verbs)
        m_buttons.at(entry.verb)->setVisible(entry.isOffered);
}

void ActionsBox::setSelected(VerbId verb)
{
    for (const auto &[other, button] : m_buttons)
        button->setChecked(other == verb);
}

} // namespace latchkey::player
