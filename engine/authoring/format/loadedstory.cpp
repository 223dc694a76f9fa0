#include "format/loadedstory.h"

#include "format/compile/expressionparser.h"
#include "format/compile/fingerprints.h"
#include "format/documentreader.h"
#include "format/translation/storytranslation.h"
#include "format/translation/translatedfiles.h"
#include "format/voice/recordings.h"
#include "media/files/names.h"

#include <QDir>
#include <QFileInfo>
#include <algorithm>

namespace latchkey {

namespace {

/// A value that was at fault when it was read, such as a variable that is not set, needs no second message.
std::vector<Diagnostic> withoutCascadingErrors(const std::vector<Diagnostic> &ofReading,
                                               std::vector<Diagnostic> ofCompiling)
{
    std::set<std::pair<int, int>> faulty;
    for (const Diagnostic &earlier : ofReading) {
        if (earlier.severity == Severity::Error)
            faulty.emplace(earlier.span.file, earlier.span.begin);
    }
    std::erase_if(ofCompiling, [&](const Diagnostic &later) {
        return later.span.length() > 0 && faulty.contains({later.span.file, later.span.begin});
    });
    const auto read = ofCompiling.insert(ofCompiling.end(), ofReading.begin(), ofReading.end());
    std::ranges::inplace_merge(ofCompiling, read, {}, &Diagnostic::span);
    return ofCompiling;
}

} // namespace

QString LoadedStory::title() const
{
    if (!story.config.title.empty())
        return QString::fromStdString(story.config.title);
    const QFileInfo info(file.origin.isEmpty() ? file.mainPath : file.origin);
    const QString name = info.completeBaseName();
    const bool usualName =
        name.compare(u"story", Qt::CaseInsensitive) == 0 || name.compare(u"main", Qt::CaseInsensitive) == 0;
    return usualName && !file.packed && !file.origin.isEmpty() ? info.dir().dirName() : name;
}

std::optional<std::string> LoadedStory::findFile(const std::string &name) const
{
    const QString wanted = QString::fromStdString(name);
    if (file.files->find(wanted))
        return name;
    std::call_once(m_hasNamesakes, [this] {
        for (const QString &path : file.files->list()) {
            if (!path.startsWith(translationsFolder + u'/', Qt::CaseInsensitive))
                m_namesakes.insert(foldedName(withoutFolders(path)), path);
        }
    });
    const QStringList paths = m_namesakes.values(foldedName(withoutFolders(wanted)));
    return paths.size() == 1 ? std::optional(paths.front().toStdString()) : std::nullopt;
}

Result<Expression> LoadedStory::compileExpression(const QString &text, LocationId location) const
{
    return parseExpression(text, {.location = location}, story, names, document.sources);
}

StoryPtr loadStory(StoryFile file, const QStringList &languages)
{
    const auto loaded = std::make_shared<LoadedStory>();
    loaded->file = std::move(file);
    loaded->file.files = TranslatedFiles::of(loaded->file.files, {});
    Diagnostics diagnostics(loaded->document.sources);
    const bool isWhole = readDocument(loaded->file, loaded->document, diagnostics);
    const std::vector<Diagnostic> ofReading = diagnostics.take();
    if (isWhole) {
        const QString own = loaded->document.setting(Tag::Language).collapsed();
        const QString &language = loaded->translation = nearestTranslation(loaded->file, own, languages);
        const Translator translator =
            language.isEmpty() ? Translator() : storyTranslator(loaded->file, language);
        loaded->file.files = TranslatedFiles::of(loaded->file.files, language);
        Compiled compiled = compile(loaded->document, translator, diagnostics);
        loaded->story = std::move(compiled.story);
        loaded->names = std::move(compiled.names);
        loaded->crossReference = std::move(compiled.crossReference);
        attachRecordings(*loaded);
    }
    loaded->diagnostics = withoutCascadingErrors(ofReading, diagnostics.take());
    return loaded;
}

} // namespace latchkey
