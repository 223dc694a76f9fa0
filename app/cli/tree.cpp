#include "cli/subcommands.h"

#include "format/script/ogretree.h"
#include "media/files/diskfile.h"

#include <QJsonDocument>

namespace latchkey::cli {

Status tree(Invocation &invocation)
{
    const QString path = invocation.parse({}).front();
    Sources sources;
    const int file = sources.add(Source(path, path, orFail(readFile(path))));
    Diagnostics diagnostics(sources);
    const std::optional<QJsonArray> nodes = script::ogreTree(sources, file, diagnostics);
    const QString json =
        QString::fromUtf8(QJsonDocument(nodes.value_or(QJsonArray())).toJson(QJsonDocument::Compact));
    // Ogre reads bytes, so a comment may be in any encoding. Only what is printed has to be decoded.
    if (const std::optional<Source::Fault> &fault = sources[file].fault();
        fault && (json.contains(QChar::ReplacementCharacter) || sources[file].text().isEmpty()))
        diagnostics.error({file, fault->offset, fault->offset}, fault->message);
    const std::vector<Diagnostic> findings = diagnostics.take();
    printDiagnostics(findings);
    if (!nodes || hasErrors(findings))
        return Status::Unusable;
    printResult(json + u'\n');
    return Status::Fine;
}

} // namespace latchkey::cli
