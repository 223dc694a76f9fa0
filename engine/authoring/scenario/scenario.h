#pragma once

#include "format/loadedstory.h"
#include "scenario/coverage.h"

#include <stop_token>

namespace latchkey {

struct SaveStore;

struct ScenarioOptions
{
    std::uint64_t seed = 0;
    Coverage *coverage = nullptr; ///< Is told all that runs.
    std::stop_token stop;         ///< Ends the run before its next command, as a failure.
};

struct ScenarioResult
{
    enum class Verdict : std::uint8_t {
        Passed,
        Failed,    ///< The game did not go as written.
        Malformed, ///< The scenario itself is at fault.
    };

    QString path; ///< As shown to the user.
    Verdict verdict = Verdict::Passed;
    std::vector<Diagnostic> problems;
    Sources sources;      ///< What the problems' spans count through.
    int commands = 0;     ///< That were played.
    int expectations = 0; ///< That were tested.
    double seconds = 0;

    [[nodiscard]] bool passed() const { return verdict == Verdict::Passed; }
};

[[nodiscard]] bool isScenarioPath(const QString &path);
/// The paths of a story's scenarios, sorted.
[[nodiscard]] QStringList findScenarios(const Files &files);

/// The commands and expectations, each trimmed, with spans in the file 0.
[[nodiscard]] std::vector<Written> scenarioLines(const Source &scenario);

/// Keeps saves in memory, over the story's files, so that a stranger's scenario cannot touch the machine.
[[nodiscard]] SaveStore sandboxedSaves(const std::shared_ptr<const Files> &files);

/// Plays a scenario in a new game of \a story, which must be playable, until a command goes wrong.
/// It writes no file, and reads only the story's. Any thread may call it.
[[nodiscard]] ScenarioResult runScenario(const StoryPtr &story, Source scenario,
                                         const ScenarioOptions &options = {});

/// The same for one of the story's own files.
[[nodiscard]] ScenarioResult runScenario(const StoryPtr &story, const QString &path,
                                         const ScenarioOptions &options = {});

} // namespace latchkey
