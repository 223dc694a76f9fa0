#include "cli/subcommands.h"

#include "cli/proving.h"
#include "cli/tr.h"
#include "files/diskfile.h"
#include "game/chart.h"
#include "game/proofreport.h"

namespace latchkey::cli {

using namespace Qt::StringLiterals;

Status chart(Invocation &invocation)
{
    const QCommandLineOption mapOption(u"map"_s, Tr::tr("Draws the locations instead of the puzzles."));
    const QString path = invocation.parse(QList{outputOption(), mapOption} + proofOptions()).front();
    const QString output = invocation.required(outputOption());
    const bool isSvg = output.endsWith(u".svg", Qt::CaseInsensitive);
    if (!isSvg && !output.endsWith(u".dot", Qt::CaseInsensitive))
        fail(Tr::tr("The chart's file must end in .svg or .dot."));

    const StoryPtr loaded = loadPlayable(path);
    QByteArray dot;
    if (invocation.isSet(mapOption)) {
        dot = mapAsDot(loaded->story);
    } else if (const Proof proof = proveAsAsked(invocation, *loaded); proof.winnable == true) {
        dot = puzzleChartAsDot(loaded->story, proof);
    } else {
        printNotice(proofAsText(loaded->story, proof));
        return proof.winnable ? Status::Flawed : Status::Undecided;
    }
    orFail(writeFile(output, isSvg ? orFail(dotAsSvg(dot)) : dot));
    return Status::Fine;
}

} // namespace latchkey::cli
