#include "player/rig.h"

#include "console/commandtext.h"
#include "console/naming.h"
#include "format/messagetext.h"
#include "media/painting/qtgeometry.h"
#include "player/panels/messagelog.h"
#include "playthrough/controls/verbs.h"
#include "scene/hittest.h"
#include "support/paths.h"

#include <QApplication>
#include <QMenu>
#include <QTest>

namespace latchkey::test {

using namespace player;
using namespace Qt::StringLiterals;

namespace {

/// Twice, for what the first round's events have queued.
void settle()
{
    QCoreApplication::processEvents();
    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

} // namespace

Home::Home()
{
    qputenv("XDG_DATA_HOME", QFile::encodeName(m_folder.path(u"data"_s)));
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, m_folder.path(u"config"_s));
    Settings().setVolumes({.overall = 0});
}

Rig::Rig(const StoryPtr &story, PlayOptions options, QSize size, Clock clock)
    : window(settings, options)
{
    QObject::connect(&play(), &PlayWidget::commandPlayed,
                     [this](const Command &command, const State &before) {
                         commands += spellCommand({game().story(), before}, command);
                     });
    if (clock == Clock::ByHand)
        play().stopClock();
    if (story)
        window.openStory(story);
    else
        window.showStart();
    window.resize(size);
    window.show();
    window.activateWindow();
    if (!QTest::qWaitForWindowActive(&window))
        qFatal("The window did not open.");
    settle();
}

QString Rig::location()
{
    return QString::fromStdString(game().story().locations[game().state().location].id);
}

Pressable *Rig::button(const QString &label) const
{
    const QList<Pressable *> buttons = window.findChildren<Pressable *>();
    const auto found = std::ranges::find_if(
        buttons, [&](const Pressable *it) { return it->isVisible() && it->label() == label; });
    return found == buttons.end() ? nullptr : *found;
}

ThingButton *Rig::buttonOf(ThingId thing) const
{
    const QList<ThingButton *> buttons = window.findChildren<ThingButton *>();
    const auto found = std::ranges::find(buttons, thing, &ThingButton::thing);
    return found == buttons.end() ? nullptr : *found;
}

QPoint Rig::at(const QString &thing)
{
    return at(findThing(game().world(), thing).value());
}

QPoint Rig::at(ThingId thing)
{
    if (game().world().has(thing, Flag::Carried))
        return at(buttonOf(thing));
    return at(toQt(pointOn(view().scene, *play().art().pictures(), thing).value()));
}

QPoint Rig::at(QPointF onStage) const
{
    const auto &stage = part<StageView>();
    return stage.viewport()->mapTo(&window, stage.mapFromScene(onStage));
}

QPoint Rig::at(const QWidget *widget) const
{
    if (!widget)
        qFatal("There is no such control on screen.");
    return widget->mapTo(&window, widget->rect().center());
}

QPoint Rig::targetOf(const Command &command)
{
    if (const auto *choose = std::get_if<command::Choose>(&command))
        return at(part<ChoiceBox>().findChildren<Button *>().at(static_cast<qsizetype>(choose->index)));
    return at(std::get<command::Act>(command).target);
}

QColor Rig::colourAt(QPointF onStage)
{
    return window.grab({at(onStage), QSize(1, 1)}).toImage().pixelColor(0, 0);
}

void Rig::wait(double seconds)
{
    do {
        const double step = std::min(seconds, play().playthrough()->secondsUntilWake().value_or(seconds));
        play().advance(step);
        seconds -= step;
    } while (seconds > 0);
    settle();
}

void Rig::hover(QPoint position)
{
    QTest::mouseMove(window.windowHandle(), position);
    settle();
}

void Rig::click(QPoint position, Qt::MouseButton button)
{
    QTest::mouseClick(window.windowHandle(), button, {}, position);
    settle();
}

void Rig::doubleClick(QPoint position)
{
    QTest::mouseDClick(window.windowHandle(), Qt::LeftButton, {}, position);
    settle();
}

void Rig::press(const QString &label)
{
    click(at(button(label)));
}

void Rig::beginDrag(QPoint from, QPoint to)
{
    QTest::mousePress(window.windowHandle(), Qt::LeftButton, {}, from);
    hover((from + to) / 2);
    hover(to);
}

void Rig::release(QPoint position)
{
    QTest::mouseRelease(window.windowHandle(), Qt::LeftButton, {}, position);
    settle();
}

void Rig::key(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    QTest::keyClick(window.windowHandle(), key, modifiers);
    settle();
}

bool Rig::tabTo(ThingId thing)
{
    constexpr int patience = 200;
    const QWidget *wanted = buttonOf(thing);
    for (int presses = 0; wanted && !wanted->hasFocus() && presses < patience; ++presses)
        key(Qt::Key_Tab);
    return wanted && wanted->hasFocus();
}

Command Rig::parse(const QString &line)
{
    return parseCommand(game().world(), splitWords(line).value()).value();
}

bool Rig::finish(qsizetype commandsBefore)
{
    while (view().isPresenting) {
        if (hasOnlyAMouse)
            click(at(QPointF(1, 1)));
        else
            key(Qt::Key_Escape);
    }
    return commands.size() > commandsBefore;
}

bool Rig::playByMouse(const QString &line)
{
    const qsizetype before = commands.size();
    const Command command = parse(line);
    const auto *act = std::get_if<command::Act>(&command);
    const QPoint target = targetOf(command);
    if (act && act->verb == Verb::useWith) {
        beginDrag(at(act->item), target);
        release(target);
    } else {
        if (act && act->verb != Verb::click)
            press(translated(playthrough::entryOf(game().world(), act->verb).label));
        click(target);
    }
    return finish(before);
}

bool Rig::playByKeys(const QString &line)
{
    const qsizetype before = commands.size();
    const Command command = parse(line);
    if (const auto *choose = std::get_if<command::Choose>(&command)) {
        key(static_cast<Qt::Key>(Qt::Key_1 + choose->index));
        return finish(before);
    }
    const auto &act = std::get<command::Act>(command);
    if (act.item && tabTo(act.item))
        key(Qt::Key_W);
    const char letter = playthrough::entryOf(game().world(), act.verb).key;
    if (tabTo(act.target))
        key(act.item || letter == 0 ? Qt::Key_Return : static_cast<Qt::Key>(letter));
    return finish(before);
}

QString Rig::log() const
{
    settle();
    return part<MessageLog>().toPlainText();
}

QString Rig::speech() const
{
    const auto &bubble = part<SpeechBubble>();
    return bubble.isVisible() ? bubble.findChild<QTextEdit *>()->toPlainText() : QString();
}

QStringList commandsIn(const QString &path)
{
    QStringList lines = QString::fromUtf8(readFile(path)).split(u'\n', Qt::SkipEmptyParts);
    lines.removeIf([](const QString &line) { return line.startsWith(u'#') || line.startsWith(u"expect "); });
    return lines;
}

} // namespace latchkey::test
