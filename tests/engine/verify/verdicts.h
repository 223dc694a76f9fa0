#pragma once

#include "reports/proofreport.h"
#include "reports/proving.h"
#include "support/paths.h"
#include "support/stories.h"

namespace latchkey::test {

/// Whether it can be won, then whether it has a dead end: each "yes", "no" or "open".
inline QString answers(const Proof &proof)
{
    const auto word = [](std::optional<bool> answer) {
        return QString(answer ? (*answer ? "yes" : "no") : "open");
    };
    return word(proof.winnable) + ' ' + word(proof.deadEnd);
}

/// What is in the way, or why an answer is open.
inline QString reasonOf(const LoadedStory &loaded, const Proof &proof)
{
    const ProofReport report = reportProof(loaded.story, proof);
    return report.obstacle + report.doubt;
}

/// A story of the folder `stories`, with \a from replaced by \a to in its text.
inline StoryPtr sample(const QString &name, const QByteArray &from = {}, const QByteArray &to = {})
{
    const QString folder = sourcePath("tests/engine/verify/stories/" + name);
    return from.isEmpty() ? storyAt(folder) : storyFrom(readFile(folder + "/story.xml").replace(from, to));
}

} // namespace latchkey::test
