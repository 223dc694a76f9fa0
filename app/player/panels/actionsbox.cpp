#include "player/panels/actionsbox.h"

#include "player/flow/verbs.h"
#include "player/icons.h"
#include "player/tr.h"
#include "player/widgets/skin.h"

#include <QLabel>
#include <QMenu>
#include <QVBoxLayout>

namespace latchkey::player {

using namespace Qt::StringLiterals;

ActionsBox::ActionsBox(Intent &intent, QWidget *parent)
    : ScrollPane(new QWidget, parent)
    , m_intent(intent)
{
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Expanding);
    connect(&intent, &Intent::changed, this, &ActionsBox::follow);
}

void ActionsBox::rebuild()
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

    for (const CommonVerb &common : commonVerbs()) {
        if (common.verb != Verb::talk || m_intent.affordances().hasTalk())
            addVerb(common.verb)->setKeyCap(QKeySequence(common.key).toString());
    }
    for (VerbId verb = Verb::firstCustom; m_intent.moment().story->story.verbs.contains(verb); ++verb.value)
        addVerb(verb);
    column->addStretch();

    // Wide enough for every verb, so that the stage keeps its size as they come and go.
    m_width = 0;
    for (const auto &[verb, button] : m_buttons)
        m_width = std::max(m_width, std::min(button->sizeHint().width(), em(*this, 11)) + 16);
    updateGeometry();
    follow();
}

Button *ActionsBox::addVerb(VerbId verb)
{
    auto *button = new Button(verbIcon(verb), verbLabel(m_intent.moment().world(), verb), Button::Look::Flat);
    button->setCheckable(true);
    widget()->layout()->addWidget(button);
    connect(button, &Button::clicked, this, [this, verb](bool on) { m_intent.arm(on ? verb : VerbId{}); });
    return m_buttons[verb] = button;
}

void ActionsBox::follow()
{
    if (!m_intent.moment())
        return;
    const World world = m_intent.moment().world();
    for (const auto &[verb, button] : m_buttons) {
        button->setChecked(verb == m_intent.verb());
        if (verb < Verb::firstCustom)
            continue;
        const auto answers = [&, verb = verb](ThingId thing) {
            return m_intent.affordances().answers(world, thing, verb);
        };
        button->setVisible(std::ranges::any_of(world.scene(), answers)
                           || std::ranges::any_of(world.state().inventory, answers));
    }
}

void offerVerbs(Intent &intent, ThingId thing, QWidget &parent, QPoint position)
{
    if (!intent.canAct() || !intent.moment().reaches(thing))
        return;
    const World world = intent.moment().world();
    const bool isCarried = intent.moment().carries(thing);
    std::vector<VerbId> verbs{Verb::look, isCarried ? Verb::useWith : Verb::take, Verb::use, Verb::open,
                              Verb::close};
    if (intent.affordances().hasTalk())
        verbs.push_back(Verb::talk);
    std::ranges::copy(intent.affordances().ownVerbs(world, thing), std::back_inserter(verbs));

    auto *menu = new QMenu(&parent);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const QPalette &colours = parent.palette();
    // Rows high enough for a finger.
    menu->setStyleSheet(u"QMenu { background: %1; color: %2; border: 1px solid %3; padding: 4px }"
                        "QMenu::item { padding: 9px 24px 9px 14px; border-radius: 6px }"
                        "QMenu::item:selected { background: %3 } QMenu::icon { left: 10px }"_s.arg(
                            colours.window().color().name(), colours.windowText().color().name(),
                            colours.mid().color().name()));
    menu->setFont(parent.font());
    menu->setAccessibleName(intent.moment().name(thing));
    for (const VerbId verb : verbs) {
        const QIcon icon = lineIcon(verbIcon(verb), colours.windowText().color());
        menu->addAction(icon, verbLabel(world, verb).replace(u'&', u"&&"_s), &intent,
                        [&intent, verb, thing, story = intent.moment().story] {
                            intent.cancel();
                            if (story == intent.moment().story)
                                intent.apply(verb, thing);
                        });
    }
    menu->popup(position);
    menu->setActiveAction(menu->actions().front());
}

} // namespace latchkey::player
