#pragma once

#include "format/loadedstory.h"
#include "playthrough/playthrough.h"

namespace latchkey::test {

/// The story in the folder `workshop`.
StoryPtr workshop();

/// Plays a Playthrough as a front end would, with a clock that only wait() advances. A thing is named as in a
/// typed command.
class Hands
{
public:
    explicit Hands(const StoryPtr &story, const Memory::Entries &memory = {});

    const PicturesPtr pictures;
    Playthrough play;

    [[nodiscard]] const View &view() const { return play.view(); }
    [[nodiscard]] ThingId thing(const QString &name) const;
    /// The thing must be in the scene.
    [[nodiscard]] const Sprite &sprite(const QString &name) const { return *view().scene.find(thing(name)); }
    [[nodiscard]] static input::PointerPlace at(Point point) { return {point, point}; }
    [[nodiscard]] input::PointerPlace at(const QString &name) const;

    void hover(const input::PointerPlace &place) { play.handle(input::PointerMoved{place}); }
    void click(const input::PointerPlace &place, input::Button button = input::Button::Left);
    void click(const QString &name) { click(at(name)); }
    void doubleClick(const input::PointerPlace &place);
    /// Presses at \a from and moves to \a to.
    void beginDrag(const input::PointerPlace &from, const input::PointerPlace &to);
    void release(const input::PointerPlace &place) { play.handle(input::PointerReleased{place}); }
    bool key(char code) { return play.handle(input::Key{code}); }
    bool keyDown(const std::string &name) { return play.handle(input::StoryKey{name}); }
    bool keyUp(const std::string &name) { return play.handle(input::StoryKey{name, false}); }
    /// Tells whether the story has taken its key.
    bool tap(const std::string &name) { return keyDown(name) && keyUp(name); }
    /// Wakes the game exactly when it asks to be.
    void wait(double seconds);

    /// All that were played, as they would be typed, with "; " between them.
    [[nodiscard]] QString commands();
    /// Its entries, with "|" between them.
    [[nodiscard]] QString log();
    [[nodiscard]] QString sentence() const { return QString::fromStdString(view().aim.sentence.toText()); }
    [[nodiscard]] QString labelText(const QString &name) const;
    /// Empty while nobody speaks.
    [[nodiscard]] QString speech() const
    {
        return QString::fromStdString(view().speech.value_or(View::Speech()).text);
    }

    /// All so far.
    template <typename Kind>
    [[nodiscard]] std::vector<Kind> requests()
    {
        std::ranges::move(play.takeRequests(), std::back_inserter(m_requests));
        std::vector<Kind> found;
        for (const Request &request : m_requests) {
            if (const auto *wanted = std::get_if<Kind>(&request))
                found.push_back(*wanted);
        }
        return found;
    }

private:
    Requests m_requests;
};

} // namespace latchkey::test
