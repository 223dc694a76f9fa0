#pragma once

#include "editor/project/edits.h"

namespace latchkey::editor {

// What typing a dialogue does to the story.

/// A `say`, a `choice`, an `ask` or an `answer`, as it is typed.
struct Speech
{
    Tag tag = Tag::Say;
    QString text;    ///< For an answer, the texts that it accepts.
    QString speaker; ///< Of a line: an id, or a name that the player knows.
    /// These three belong to a choice.
    QString condition;
    bool once = false;
    QString then;
    QString variable; ///< Of a question.

    [[nodiscard]] static Speech of(const Node &node);
    /// Whether \a node can be edited as a Speech. A line with several paragraphs cannot.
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
/// The place for another option behind the innermost choice or answer that \a address lies in, if any.
[[nodiscard]] std::optional<Position> nextOptionPosition(const Document &document, Address address);
/// Where typing goes on after Enter on an empty row at \a position: one level out, as in the list of a word
/// processor. The way out of a question leads through the lines of its fallback answer.
[[nodiscard]] std::optional<Position> positionAfterEmptyRow(const Document &document,
                                                            const Position &position);
/// What is typed at \a position: an option if it lies in a menu, and otherwise a line.
[[nodiscard]] Tag speechTagAt(const Position &position);

/// Whether \a node is an answer that accepts any text.
[[nodiscard]] bool isFallbackAnswer(const Node &node);
/// An answer behind the fallback answer would never be reached, so this moves \a position before that.
[[nodiscard]] Position beforeFallbackAnswer(const Document &document, Position position);

/// Each of these is one undo step. A speaker or a variable that the story lacks is added to it. A choice
/// outside a menu joins the menu just before it, or gets a new one. A new question gets a fallback answer.
bool addSpeech(Project &project, const Position &position, const Speech &speech);
bool changeSpeech(Project &project, const Address &address, const Speech &speech);

} // namespace latchkey::editor
