#pragma once

#include "player/panels/inventorybar.h"
#include "player/panels/stagepane.h"
#include "player/playerwindow.h"
#include "support/scratchfolder.h"

namespace latchkey::test {

/// Settings and saves of a test's own, with the sound off.
class Home
{
public:
    Home();

    [[nodiscard]] const ScratchFolder &folder() const { return m_folder; }

private:
    ScratchFolder m_folder;
};

/// The real window on screen, and a player's hands. A thing is named as in a typed command.
class Rig
{
public:
    /// Whether the game's time passes only by wait(), or by itself.
    enum class Clock : std::uint8_t { ByHand, Wall };

    static constexpr QSize usualSize{1000, 760};

    /// Without a \a story, it shows the start screen.
    explicit Rig(const StoryPtr &story, player::PlayOptions options = {.seed = 0}, QSize size = usualSize,
                 Clock clock = Clock::ByHand);

    player::Settings settings;
    player::PlayerWindow window;
    /// All that were played, as they would be typed.
    QStringList commands;
    /// Whether what a command presents is clicked through, and not skipped by Escape.
    bool hasOnlyAMouse = false;

    [[nodiscard]] PlayWidget &play() { return window.play(); }
    [[nodiscard]] const Game &game() { return *play().game(); }
    [[nodiscard]] const View &view() { return play().playthrough()->view(); }
    [[nodiscard]] QString location();
    [[nodiscard]] Command parse(const QString &line);
    template <typename Part>
    [[nodiscard]] Part &part() const
    {
        return *window.findChild<Part *>();
    }
    /// Null unless one of that label is visible.
    [[nodiscard]] player::Pressable *button(const QString &label) const;

    // Positions are the window's.
    [[nodiscard]] QPoint at(const QString &thing);
    [[nodiscard]] QPoint at(QPointF onStage) const;
    [[nodiscard]] QPoint at(const QWidget *widget) const;
    /// The thing that \a command acts on, or the choice that it makes.
    [[nodiscard]] QPoint targetOf(const Command &command);
    [[nodiscard]] QColor colourAt(QPointF onStage);

    /// Advances the game's clock.
    void wait(double seconds);
    void hover(QPoint position);
    void click(QPoint position, Qt::MouseButton button = Qt::LeftButton);
    void doubleClick(QPoint position);
    /// Clicks the button of that label.
    void press(const QString &label);
    /// Presses at \a from and moves to \a to.
    void beginDrag(QPoint from, QPoint to);
    void release(QPoint position);
    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    /// Presses Tab until the thing has the focus, and tells whether it ever did.
    bool tabTo(ThingId thing);

    /// These give a typed command, and skip what it presents. They tell whether it was played.
    bool playByMouse(const QString &line);
    bool playByKeys(const QString &line);

    [[nodiscard]] QString nameTag() const { return part<player::NameTag>().text(); }
    [[nodiscard]] QString notice() const { return part<player::Notice>().text(); }
    [[nodiscard]] QString log() const;
    /// Empty while nobody speaks.
    [[nodiscard]] QString speech() const;

private:
    [[nodiscard]] QPoint at(ThingId thing);
    [[nodiscard]] player::ThingButton *buttonOf(ThingId thing) const;
    bool finish(qsizetype commandsBefore);
};

/// The commands of a scenario or of a list for `run`, without its checks and comments.
QStringList commandsIn(const QString &path);

} // namespace latchkey::test
