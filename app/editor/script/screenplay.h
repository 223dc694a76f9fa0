#pragma once

#include "editor/project/edits.h"

namespace latchkey::editor {

// What typing a dialogue does to the story.

/// A `say` or a `choice`, as it is typed.
struct Speech
{
    Tag tag = Tag::Say;
    QString text;
    QString speaker; ///< Of a line: an id, or a name that the player knows.
    /// These are of a choice.
    QString condition;
    bool once = false;
    QString then;

    [[nodiscard]] static Speech of(const Node &node);
    /// Whether it is all there is to \a node's text.
    [[nodiscard]] static bool canHold(const Node &node);

    bool operator==(const Speech &) const = default;
};

/// The id of the thing that \a name means, in any letter case. Empty if there is none.
[[nodiscard]] QString speakerCalled(const LoadedStory &story, const QString &name);
/// Who most likely speaks a new line at \a position: two speakers take turns.
[[nodiscard]] QString likelySpeaker(const LoadedStory &story, const Position &position);

/// Where the line after the element at \a address goes: into it, if it holds lines. Nothing if none can
/// follow.
[[nodiscard]] std::optional<Position> nextLinePosition(const Document &document, const Address &address);
/// The place for another choice behind the innermost one that \a address lies in, if there is one.
[[nodiscard]] std::optional<Position> nextChoicePosition(const Document &document, Address address);

/// Each of these is one step of the history. A speaker whom the story lacks becomes a character. A choice
/// outside a menu joins the menu just before it, or gets a new one.
bool addSpeech(Project &project, const Position &position, const Speech &speech);
bool changeSpeech(Project &project, const Address &address, const Speech &speech);

} // namespace latchkey::editor
