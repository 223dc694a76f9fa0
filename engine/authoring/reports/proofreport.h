#pragma once

#include "verify/proof.h"

#include <QJsonObject>
#include <QStringList>

namespace latchkey {

/// A Proof in words.
struct ProofReport
{
    QString goal; ///< A sentence each. Empty where there is nothing to say.
    QString winnable;
    QString deadEnd;
    QString obstacle;        ///< What the dead end lacks.
    QString doubt;           ///< Why an answer is missing.
    QStringList walkthrough; ///< As typed commands.
    QStringList deadEndPath;
    QStringList endings; ///< A line for each, if the proof lists them.
};

[[nodiscard]] ProofReport reportProof(const Story &story, const Proof &proof);

/// What `verify --json` prints.
[[nodiscard]] QJsonObject proofAsJson(const Story &story, const Proof &proof);
/// What `verify` prints, with a line feed after each line. Long paths are shortened.
[[nodiscard]] QString proofAsText(const Story &story, const Proof &proof);

/// \a path, which starts at the game's beginning, as typed commands.
[[nodiscard]] QStringList spellPath(const Story &story, const std::vector<Command> &path,
                                    std::uint64_t seed = 0);
/// The same for a reader, who gets each choice's text beside its number.
[[nodiscard]] QStringList narratePath(const Story &story, const std::vector<Command> &path,
                                      std::uint64_t seed = 0);
/// The same as the text of a scenario, with checks of what each command does, below the comment \a heading.
[[nodiscard]] QString pathAsScenario(const Story &story, const std::vector<Command> &path,
                                     const QString &heading, std::uint64_t seed = 0);

} // namespace latchkey
