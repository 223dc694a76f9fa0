#include "cli/subcommands.h"

#include "files/diskfile.h"
#include "format/script/ogretree.h"

#include <QJsonDocument>

namespace latchkey::cli {

Status tree(Invocation &invocation)
{
    const QString path = invocation.parse({}).front();
    Sources sources;
    const int file = sources.add(Source(path, path, orFail(readFile(path))));
    Diagnostics diagnostics(sources);
    std::optional<QJsonArray> nodes;
    if (const std::optional<Source::Fault> &fault = sources[file].fault())
        diagnostics.error({file, fault->offset, fault->offset}, fault->message);
    else
        nodes = script::ogreTree(sources, file, diagnostics);
    printDiagnostics(diagnostics.take());
    if (!nodes)
        return Status::Unusable;
    printResult(QString::fromUtf8(QJsonDocument(*nodes).toJson(QJsonDocument::Compact)) + u'\n');
    return Status::Fine;
}

} // namespace latchkey::cli
