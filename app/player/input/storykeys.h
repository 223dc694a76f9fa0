#pragma once

#include "player/input/send.h"
#include "playthrough/view.h"

#include <QtGlobal>

class QKeyEvent;

namespace latchkey::player {

/// Passes on the keys that the story listens for, as they go down and come up.
class StoryKeys
{
public:
    explicit StoryKeys(Send send)
        : m_send(std::move(send))
    {}

    void follow(const View &view);

    /// Tells whether the story has taken \a event, which is a press, a release or a shortcut's override.
    /// If \a mayPress is false, it takes only the events of keys that are already down.
    bool take(QKeyEvent &event, bool mayPress);
    /// Releases all held keys. Call this when the real release events will go to another widget.
    void releaseAll();

private:
    /// Empty unless the story listens for the key just now.
    [[nodiscard]] std::string nameOf(const QKeyEvent &event) const;

    Send m_send;
    std::vector<View::Key> m_offered;
    /// By their place on the keyboard, since Shift may give a key another character before it comes up.
    std::map<quint32, std::string> m_held;
};

} // namespace latchkey::player
