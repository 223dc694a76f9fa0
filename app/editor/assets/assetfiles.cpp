#include "editor/assets/assetfiles.h"

#include "console/commandtext.h"
#include "editor/project/edits.h"
#include "editor/project/filekinds.h"
#include "editor/tr.h"
#include "export/contents.h"
#include "format/compile/expressionlexer.h"
#include "format/compile/fingerprints.h"
#include "format/translation/storytranslation.h"
#include "format/translation/translatedfiles.h"
#include "media/files/cutout.h"
#include "media/files/names.h"
#include "scenario/scenario.h"

#include <QRegularExpression>

namespace latchkey::editor {

using namespace Qt::StringLiterals;

namespace {

std::optional<ValueKind> kindOfFile(const Files &files, const QString &path)
{
    if (isAsepriteSheet(path))
        return readAsepriteSheet(files, path) ? std::optional(ValueKind::SpriteSheet) : std::nullopt;
    for (const ValueKind kind : {ValueKind::Picture, ValueKind::Sound, ValueKind::Font}) {
        if (isFileOfKind(path, kind))
            return kind;
    }
    return std::nullopt;
}

/// Whether \a name, which may be that of a cutout, leads to the file at \a path.
bool leadsTo(const Files &files, const QString &name, const QString &path)
{
    const QString file = Cutout::named(name).file;
    return foldedName(withoutFolders(file)) == foldedName(withoutFolders(path)) && files.find(file) == path;
}

/// Calls \a visit with each value, and each quoted text of an expression, that may be the name of a file.
void visitFileNames(const Document &document,
                    const std::function<void(const QString &file, Span place)> &visit)
{
    visitValues(document, [&](const Node &owner, const Written &value, ValueKind kind) {
        const auto consider = [&](const QString &name, qsizetype from) {
            const QString file = Cutout::named(name).file;
            if (const qsizetype begin = value.value.indexOf(file, from); begin >= 0 && file.contains(u'.'))
                visit(file, document.sources.within(value.span, value.value, begin, begin + file.size()));
        };
        if (isFileKind(kind) || namesPicture(owner, value) || owner.tag == Tag::PackFile)
            consider(value.collapsed(), 0);
        if (kind != ValueKind::Expression)
            return;
        for (ExpressionToken token = nextExpressionToken(value.value, 0);
             token.kind != ExpressionToken::Kind::End; token = nextExpressionToken(value.value, token.end)) {
            if (token.kind == ExpressionToken::Kind::Text)
                consider(token.text(), token.begin);
        }
    });
}

std::vector<Span> namesOfFile(const LoadedStory &story, const QString &path)
{
    std::vector<Span> places;
    visitFileNames(story.document, [&](const QString &file, Span place) {
        if (leadsTo(*story.file.files, file, path))
            places.push_back(place);
    });
    return places;
}

edit::Replacements renameSound(const Source &scenario, const Files &files, const QString &from,
                               const QString &to)
{
    static const QRegularExpression expectation(uR"(^(expect\s+(?:not\s+)?sound\s+)(.+)$)"_s,
                                                QRegularExpression::CaseInsensitiveOption);
    edit::Replacements replacements;
    for (const Written &line : scenarioLines(scenario)) {
        const QRegularExpressionMatch parts = expectation.match(line.value);
        if (parts.hasMatch()
            && leadsTo(files, splitWords(parts.captured(2)).value_or(QStringList()).join(u' '), from))
            replacements.push_back({line.span, parts.captured(1) + quoteWord(to)});
    }
    return replacements;
}

Result<QString> destinationOf(StoryDocument &document, const QString &path, const QString &name)
{
    const QFileInfo old(path);
    return cleanName(name.simplified()).and_then([&](QString clean) -> Result<QString> {
        if (clean.isEmpty() || name.endsWith(u'/') || QFileInfo(document.folder().filePath(clean)).isDir())
            clean += (clean.isEmpty() ? QString() : u"/"_s) + old.fileName();
        if (QFileInfo(clean).suffix().compare(old.suffix(), Qt::CaseInsensitive) != 0)
            clean += u'.' + old.suffix();
        if (isHidden(clean))
            return failure(Tr::tr("A story's file cannot have a name that begins with a dot."));
        const Files &files = *document.file().files;
        const Result<QString> there = files.find(clean);
        const bool isItself =
            there == path
            || (there == clean && document.isLeftBehind(clean) && files.read(clean) == files.read(path));
        if (!isItself
            && (there || QFileInfo(document.folder().filePath(clean)).isSymLink()
                || document.folder().exists(clean)))
            return failure(Tr::tr("'%1' exists already.").arg(clean));
        return clean;
    });
}

qsizetype faultsOf(const LoadedStory &story, const StoryContents &contents)
{
    return errorCount(story) + std::ssize(contents.findings);
}

} // namespace

std::vector<Asset> assetsOf(const LoadedStory &story)
{
    if (!story.file.files)
        return {};
    const Files &files = *story.file.files;
    const StoryContents contents = contentsOf(story);
    std::map<QString, Asset> assets;
    for (const QString &path : files.list()) {
        const bool isUsed = contents.used.contains(path) || contents.companions.contains(path);
        if (const std::optional<ValueKind> kind = kindOfFile(files, path))
            assets[path] = {path, *kind, isUsed ? Asset::State::Used : Asset::State::Unused};
    }
    for (const auto &[kind, name, span] : story.crossReference.files) {
        const QString file = Cutout::named(name).file;
        const Result<QString> path = files.find(file);
        Asset &asset = assets[path.value_or(file)];
        asset.path = path.value_or(file);
        asset.kind = kind;
        asset.state = path ? Asset::State::Used : Asset::State::Missing;
        asset.uses.insert(span);
    }
    visitFileNames(story.document, [&](const QString &file, Span place) {
        if (const auto asset = assets.find(files.find(file).value_or(file)); asset != assets.end())
            asset->second.uses.insert(place);
    });
    std::vector<Asset> list;
    std::ranges::move(assets | std::views::values, std::back_inserter(list));
    std::ranges::stable_partition(list,
                                  [](const Asset &asset) { return asset.state == Asset::State::Missing; });
    return list;
}

std::vector<Pose> posesOf(const LoadedStory &story, const Asset &asset)
{
    const Files &files = *story.file.files;
    std::vector<Pose> poses;
    if (asset.kind == ValueKind::SpriteSheet) {
        const AsepriteSheet sheet = readAsepriteSheet(files, asset.path).value_or(AsepriteSheet());
        for (const AsepriteSheet::Animation &animation : sheet.animations) {
            // At a thousand steps a second, a frame's duration is in milliseconds.
            Pose &pose =
                poses.emplace_back(Pose{.id = animation.name.toStdString(), .framesPerSecond = 1000});
            for (const std::size_t frame : animation.frames)
                pose.frames.push_back(
                    {sheet.frames[frame].picture.name().toStdString(), sheet.frames[frame].milliseconds});
        }
    }
    if (asset.kind != ValueKind::Picture || asset.state == Asset::State::Missing)
        return poses;
    poses.push_back({.id = Tr::tr("The picture").toStdString(), .frames = {{asset.path.toStdString()}}});
    const auto addPosesOf = [&](const Thing &thing) {
        for (const Pose &pose : thing.poses) {
            const auto showsIt = [&](const Pose::Frame &frame) {
                return leadsTo(files, QString::fromStdString(frame.picture), asset.path);
            };
            if (std::ranges::any_of(pose.frames, showsIt))
                poses.emplace_back(pose).id = thing.id + ": " + pose.id;
        }
    };
    std::ranges::for_each(story.story.things, addPosesOf);
    std::ranges::for_each(story.story.prototypes, addPosesOf, &Prototype::model);
    return poses;
}

std::optional<QString> moveAsset(Project &project, const QString &path, const QString &name)
{
    Edits edits(project);
    StoryDocument &document = project.document();
    if (!edits.editable({}))
        return std::nullopt;
    const Result<QString> destination = destinationOf(document, path, name);
    if (!destination)
        edits.refuse(destination.error());
    if (!destination || *destination == path)
        return std::nullopt;

    const StoryPtr before = project.story();
    const qsizetype faults = faultsOf(*before, contentsOf(*before));
    const Result<edit::Replacements> replacements =
        edit::replaceName(before->document, namesOfFile(*before, path), *destination);
    QList<std::pair<QString, QString>> moves{{path, *destination}};
    for (const QString &language : storyLanguages(before->file)) {
        if (const std::optional<QString> version =
                TranslatedFiles(before->file.files, language).versionOf(path))
            moves.emplaceBack(*version, version->section(u'/', 0, 1) + u'/' + *destination);
    }
    const bool done = edits.asOneStep(Tr::tr("Move %1").arg(withoutFolders(path)), [&] {
        edits.changeScenarios([&](const Source &scenario) {
            return renameSound(scenario, *before->file.files, path, *destination);
        });
        for (const auto &[from, to] : std::as_const(moves)) {
            if (const Result<void> moved = document.moveFile({}, from, to); !moved)
                return edits.refuse(moved.error());
        }
        if (!edits.apply({}, replacements))
            return false;
        // The file still lies in its old place too, so whatever else leads there shows up as a use.
        const StoryContents contents = contentsOf(*project.story());
        if (contents.used.contains(path))
            return edits.refuse(
                Tr::tr("'%1' stays where it is: another file, a spoken line or a computed name leads to it.")
                    .arg(path));
        return faultsOf(*project.story(), contents) <= faults
               || edits.refuse(Tr::tr("'%1' stays where it is: it needs the files beside it.").arg(path));
    });
    return done ? std::optional(*destination) : std::nullopt;
}

} // namespace latchkey::editor
