#include "lint/checks.h"

#include "lint/tr.h"
#include "media/files/listing.h"
#include "media/files/packfiles.h"

namespace latchkey::linting {

using namespace Qt::StringLiterals;

std::vector<Diagnostic> checkFolder(const LoadedStory &story)
{
    const Files &files = *story.file.files;
    std::vector<Diagnostic> findings;
    const auto warn = [&](const QString &path, const QString &message) {
        findings.push_back(
            {.severity = Severity::Warning, .message = message, .file = files.displayPath(path)});
    };

    const Result<QString> xml = files.find(u"story.xml"_s);
    const Result<QString> script = files.find(u"main.story"_s);
    if (xml && script && (xml == story.file.mainPath || script == story.file.mainPath))
        warn(*script, Tr::tr("'%1' hides '%2', which is not played when the folder is; remove one of them")
                          .arg(*xml, *script));

    // A prototype takes its id from its file's name, so a garbled name shows only as an unknown id.
    const auto *pack = dynamic_cast<const PackFiles *>(&files);
    if (pack && pack->hasLegacyNames() && hasErrors(story.diagnostics))
        warn(story.file.mainPath, PackFiles::legacyNamesMessage());
    return findings;
}

void checkPackFiles(const LoadedStory &story, Diagnostics &diagnostics)
{
    for (const Node *setting : story.document.root.inside(Tag::Config)) {
        if (setting->tag != Tag::PackFile)
            continue;
        if (const Result<QStringList> found = findFileOrFolder(*story.file.files, setting->text.collapsed());
            !found)
            diagnostics.error(setting->text.span, found.error());
    }
}

} // namespace latchkey::linting
