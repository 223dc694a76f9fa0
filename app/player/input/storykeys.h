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
    /// Unless \a mayPress, it only sees a key through that is down already.
    bool take(QKeyEvent &event, bool mayPress);
    /// For when their release will go elsewhere.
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
