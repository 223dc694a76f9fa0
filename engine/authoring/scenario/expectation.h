#pragma once

#include "console/console.h"
#include "format/tree/suggester.h"

#include <QSet>

namespace latchkey {

/// One `expect` line of a scenario.
struct Expectation
{
    enum class Kind : std::uint8_t {
        Message,
        Silence,
        Sound,
        Has,
        Sees,
        Location,
        That,
        Choice,
        Question,
        Label,
        Refused,
        Ended,
        Lost,
    };

    Kind kind = Kind::Ended;
    bool negated = false;
    Written line;
    Written argument; ///< A name is spelled as the story knows it; a sound as its soundKey().

    [[nodiscard]] bool awaitsRefusal() const { return kind == Kind::Refused && !negated; }
};

/// Parses `expect` lines, and checks that the story has the names in them.
class ExpectationReader
{
public:
    ExpectationReader(const LoadedStory &story, Diagnostics &diagnostics);

    /// Whether the first word of \a line is `expect`, or a misspelling of it that is none of the story's
    /// verbs.
    [[nodiscard]] bool isMeantAsOne(const Written &line) const;
    /// Gives nothing, after an error, for a malformed line.
    [[nodiscard]] std::optional<Expectation> read(const Written &line);

private:
    /// All that one kind of name can be.
    struct KnownNames
    {
        QSet<QString> names;
        std::optional<Suggester> suggester; ///< Made at the first miss.
    };

    [[nodiscard]] bool readName(Expectation &expectation);
    [[nodiscard]] bool require(KnownNames &known, Written &name, const QString &complaint);

    const LoadedStory &m_story;
    Diagnostics &m_diagnostics;
    KnownNames m_things;
    KnownNames m_locations;
    KnownNames m_sounds;
};

struct Observation
{
    bool holds = false; ///< Before any `not`.
    QString found;      ///< What was there, as the end of a sentence.
};

/// Tests \a expectation after \a turn. Fails for an expression that does not compile where the player stands.
[[nodiscard]] Result<Observation> observe(const Expectation &expectation, const Game &game, const Turn &turn);

/// What all spellings of a sound's file have in common.
[[nodiscard]] QString soundKey(const QString &name);

} // namespace latchkey
