#include "construct2/importer.h"

#include "construct2/events/formula.h"
#include "construct2/events/sheets.h"
#include "construct2/objects/behaviours.h"
#include "construct2/objects/collections.h"
#include "construct2/objects/gamecharacter.h"
#include "construct2/objects/keyboard.h"
#include "construct2/objects/locations.h"
#include "construct2/objects/objects.h"
#include "construct2/read/census.h"
#include "construct2/read/datum.h"
#include "construct2/read/projectreader.h"
#include "construct2/tr.h"
#include "format/write/xmlwriter.h"

#include <QDir>

namespace latchkey::construct2 {

using namespace Qt::StringLiterals;

namespace {

Node config(const Conversion &conversion)
{
    const Project &project = conversion.project;
    Node node = element(Tag::Config);
    for (const auto &[tag, text] : {std::pair{Tag::Title, proseOf(project.name.simplified())},
                                    {Tag::StartLocation, conversion.catalogue.location(project.firstLayout)},
                                    {Tag::StageWidth, QString::number(project.window.width())},
                                    {Tag::StageHeight, QString::number(project.window.height())},
                                    {Tag::RealTime, u"1"_s},
                                    {Tag::Hints, u"0"_s},
                                    {Tag::ActionsBox, u"0"_s}}) {
        if (!text.isEmpty())
            node.children.push_back(textElement(tag, text));
    }
    return node;
}

Node storyOf(Conversion &conversion)
{
    Node story = element(Tag::Story, {}, {config(conversion)});
    for (int container = 0; container < conversion.project.containers; ++container)
        story.children.front().commentsBefore += conversion.lacks(u"System.Container"_s);

    Nodes sheets = writeSheets(conversion);
    Nodes rules = gameRules(conversion);
    append(rules, keyboardRules(conversion));
    append(rules, behaviourRules(conversion));
    append(rules, collectionRules(conversion));
    const QString support = rules.empty() ? QString() : Catalogue::supportSheet.toString();
    if (!rules.empty()) {
        for (Node &sheet : sheets)
            sheet.children.insert(sheet.children.begin(), textElement(Tag::Include, support));
        sheets.push_back(element(Tag::Sheet, {{u"id", support}}, std::move(rules)));
    }
    addContainer(story, Tag::Variables, writePersistentVariables(conversion));
    addContainer(story, Tag::Prototypes, writePrototypes(conversion));
    Nodes characters = writeGameCharacter(conversion);
    append(characters, writeCollections(conversion));
    addContainer(story, Tag::Characters, std::move(characters));
    addContainer(story, Tag::Sheets, std::move(sheets));
    addContainer(story, Tag::Locations, writeLocations(conversion, support));
    return story;
}

Imported convert(const Project &project, const Files &files)
{
    Conversion conversion(project, files);
    const QString xml = writeXml(storyOf(conversion));
    Imported imported{conversion.assets.contents(), takeCensus(project), conversion.unsupported,
                      conversion.assets.faults()};
    imported.files.insert(u"story.xml"_s, xml.toUtf8());
    return imported;
}

Result<void> writeFiles(const Imported &story, const QDir &folder)
{
    for (const auto &[path, content] : story.files.asKeyValueRange()) {
        const QString file = folder.filePath(path);
        Result<void> written = makeFolder(QFileInfo(file).path());
        written = written ? writeFile(file, content) : written;
        if (!written)
            return written;
    }
    return {};
}

} // namespace

Result<Imported> importExport(const Files &files)
{
    try {
        return readProject(files).map([&](const Project &project) { return convert(project, files); });
    } catch (const Malformed &malformed) {
        return failure(malformed.cause);
    }
}

Result<void> writeStory(const Imported &story, const QString &folder, Overwrite overwrite)
{
    QDir target(folder);
    if (overwrite == Overwrite::Force)
        return writeFiles(story, target);
    const QFileInfo before(folder);
    const bool existed = before.exists() || before.isSymLink();
    if (existed
        && (!before.isDir()
            || !target.isEmpty(QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot)))
        return failure(Tr::tr("\"%1\" exists already, and is not overwritten.").arg(folder));
    if (Result<void> made = makeFolder(folder); !made)
        return made;

    return writeFiles(story, target).map_error([&](const QString &cause) {
        for (const QString &path : story.files.keys()) {
            target.remove(path);
            for (QString inner = QFileInfo(path).path(); inner != u"."; inner = QFileInfo(inner).path())
                target.rmdir(inner);
        }
        return cause;
    });
}

} // namespace latchkey::construct2
