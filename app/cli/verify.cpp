#include "cli/subcommands.h"

#include "cli/overwrite.h"
#include "cli/proving.h"
#include "cli/tr.h"
#include "reports/proofreport.h"
#include "reports/proving.h"

namespace latchkey::cli {

using namespace Qt::StringLiterals;

Status verify(Invocation &invocation)
{
    const QCommandLineOption walkthroughOption(u"walkthrough"_s,
                                               Tr::tr("Writes the way to win as a scenario."), u"FILE"_s);
    const QCommandLineOption deadEndOption(u"dead-end"_s,
                                           Tr::tr("Writes the way to a dead end as a scenario."), u"FILE"_s);
    const StoryPtr loaded = loadPlayable(
        invocation
            .parse(QList{jsonOption(), walkthroughOption, deadEndOption, forceOption()} + proofOptions())
            .front());
    const Story &story = loaded->story;
    const Proof proof = proveAsAsked(invocation, *loaded, hitMapOf(*loaded), true);
    if (invocation.isSet(jsonOption()))
        printResult(proofAsJson(story, proof));
    else
        printResult(proofAsText(story, proof));

    const auto write = [&](const QCommandLineOption &option, const std::vector<Command> &path,
                           std::uint64_t seed, const QString &heading) {
        if (invocation.isSet(option))
            writeOutput(invocation, invocation.required(option),
                        pathAsScenario(story, path, heading, seed).toUtf8());
    };
    if (proof.winnable == true)
        write(walkthroughOption, proof.walkthrough, proof.walkthroughSeed, Tr::tr("A way to win."));
    if (proof.deadEnd == true)
        write(deadEndOption, proof.deadEndPath, proof.deadEndSeed,
              Tr::tr("After these commands the game cannot be won."));

    if (proof.winnable == false || proof.deadEnd == true || hasErrors(loaded->diagnostics))
        return Status::Flawed;
    return proof.winnable && proof.deadEnd ? Status::Fine : Status::Undecided;
}

} // namespace latchkey::cli
