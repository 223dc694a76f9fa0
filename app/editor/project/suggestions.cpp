#include "editor/project/suggestions.h"

#include "editor/project/filekinds.h"
#include "format/compile/functiontable.h"
#include "model/keynames.h"

#include <QRegularExpression>

namespace latchkey::editor {

using namespace Qt::StringLiterals;

namespace {

template <typename Id>
QStringList namesIn(const NameTable<Id> &table)
{
    QStringList names;
    for (const Declared<Id> &declared : table)
        names += declared.name;
    return names;
}

template <typename Rows, typename Test>
QStringList idsOf(const Rows &rows, Test fits)
{
    QStringList ids;
    for (const auto &row : rows) {
        if (fits(row))
            ids += QString::fromStdString(row.id);
    }
    return ids;
}

template <typename Rows>
QStringList idsOf(const Rows &rows)
{
    return idsOf(rows, [](const auto &) { return true; });
}

QStringList poses(const Story &story)
{
    QStringList ids;
    for (const Thing &thing : story.things)
        ids += idsOf(thing.poses);
    for (const Prototype &prototype : story.prototypes)
        ids += idsOf(prototype.model.poses);
    return ids;
}

QStringList files(const LoadedStory &story, ValueKind kind)
{
    QStringList paths = story.file.files ? story.file.files->list() : QStringList();
    paths.removeIf([kind](const QString &path) { return !isFileOfKind(path, kind); });
    return paths;
}

QStringList functions()
{
    QStringList names;
    for (const FunctionSpec &function : functionTable())
        names += function.name.toString();
    return names;
}

/// Those of \a location, or of all locations if it is absent.
template <typename Id>
QStringList namesIn(const Names &names, NameTable<Id> Names::Members::*table, LocationId location)
{
    if (location)
        return namesIn(names.members[location].*table);
    QStringList found;
    for (const Names::Members &members : names.members)
        found += namesIn(members.*table);
    return found;
}

QStringList switchesOfShapes(const Names &names, LocationId location)
{
    QStringList switches = namesIn(names, &Names::Members::shapes, location);
    for (QString &shape : switches)
        shape += u".active"_s;
    return switches;
}

QStringList namesOfKind(const LoadedStory &loaded, ValueKind kind, LocationId location)
{
    const Story &story = loaded.story;
    const Names &names = loaded.names;
    const Names::Members &here = names.of(location);
    const auto things = [&](ThingKind wanted) {
        return idsOf(story.things, [=](const Thing &thing) { return thing.kind == wanted; });
    };
    switch (kind) {
    case ValueKind::Picture:
    case ValueKind::Sound:
    case ValueKind::Font:
    case ValueKind::SpriteSheet:
        return files(loaded, kind);
    case ValueKind::Location:
        return namesIn(names.locations);
    case ValueKind::Hitbox:
        return location ? namesIn(here.hitboxes) : things(ThingKind::Hitbox);
    case ValueKind::Item:
        return (location ? namesIn(here.items)
                         : things(ThingKind::Item) + things(ThingKind::Decor) + things(ThingKind::Label))
               + namesIn(names.everywhere.items) + namesIn(names.prototypes);
    case ValueKind::CarriedItem:
        return things(ThingKind::Item) + namesIn(names.prototypes);
    case ValueKind::Walker:
        // Any character becomes a walker by being named as the first hero.
        return idsOf(story.things, [&](const Thing &thing) {
            return thing.walker || (thing.kind == ThingKind::Character && !story.config.hero);
        });
    case ValueKind::Shape:
        return namesIn(names, &Names::Members::shapes, location);
    case ValueKind::Entrance:
        return namesIn(names, &Names::Members::entrances, location);
    case ValueKind::Layer:
        return namesIn(names, &Names::Members::layers, location);
    case ValueKind::Thing:
        return namesIn(names.symbols) + namesIn(names.prototypes);
    case ValueKind::Event:
        return namesIn(here.events) + namesIn(names.everywhere.events);
    case ValueKind::Variable:
        return idsOf(story.variables, [](const Variable &variable) { return !variable.constant; })
               + switchesOfShapes(names, location);
    case ValueKind::Expression:
        return idsOf(story.variables) + functions() + namesIn(here.items) + namesIn(here.hitboxes)
               + switchesOfShapes(names, location)
               + (story.config.hero
                      ? QStringList{u"hero"_s} + namesOfKind(loaded, ValueKind::Walker, location)
                      : QStringList());
    case ValueKind::Sheet:
        return namesIn(names.sheets);
    case ValueKind::Group:
        return namesIn(names.groups);
    case ValueKind::Prototype:
        return namesIn(names.prototypes);
    case ValueKind::Verb:
        return namesIn(names.verbs);
    case ValueKind::Pose:
        return poses(story);
    default:
        return {};
    }
}

} // namespace

QStringList valuesThatFit(const LoadedStory &story, const ValueSpec &spec, const QString &locationId)
{
    if (spec.kind == ValueKind::Word)
        return {spec.words.begin(), spec.words.end()};
    if (spec.kind == ValueKind::Flag)
        return {u"1"_s, u"0"_s};
    QStringList names = namesOfKind(story, spec.kind, story.names.locations.value(locationId).id);
    names.removeDuplicates();
    names.sort();
    return names;
}

QStringList valuesThatFit(const LoadedStory &story, const Field &field, const Node &owner)
{
    if (owner.tag == Tag::On && field.attribute == u"name")
        return triggerNames(story, owner.attribute(u"verb").collapsed());
    if (owner.tag == Tag::Goto && field.spec().kind == ValueKind::Entrance)
        return valuesThatFit(story, field.spec(), owner.text.collapsed());
    if (field.spec().kind == ValueKind::Variable && owner.tag != Tag::Set) {
        return idsOf(story.story.variables, [&](const Variable &variable) {
            return !variable.constant
                   && (variable.initial.type() == Type::Collection) == changesCells(owner.tag);
        });
    }
    const QString named =
        owner.attribute(field.attribute == u"oldItem" ? u"oldLocation" : u"location").collapsed();
    QStringList values =
        valuesThatFit(story, field.spec(), named.isEmpty() ? locationIdOf(field.owner) : named);
    if (field.attribute == u"attachedTo") {
        values.removeIf([&](const QString &id) {
            return id == field.owner.last().id || !story.names.symbols.contains(id);
        });
    }
    return values;
}

bool isKeyVerb(const QString &verb)
{
    return verb == u"keyPress" || verb == u"keyRelease";
}

QStringList triggerNames(const LoadedStory &story, const QString &verb)
{
    if (verb == u"poseEnd")
        return valuesThatFit(story, {ValueKind::Pose}, QString());
    if (!isKeyVerb(verb))
        return {};
    QStringList names;
    for (const std::string_view key : namedKeys)
        names += QString::fromLatin1(QByteArrayView(key));
    return names + u"abcdefghijklmnopqrstuvwxyz0123456789"_s.split(QString(), Qt::SkipEmptyParts);
}

std::optional<Span> definitionAt(const LoadedStory &story, int file, int offset)
{
    for (const auto &[kind, use, definition] : story.crossReference.references) {
        if (use.file == file && use.begin <= offset && offset <= use.end)
            return definition;
    }
    return std::nullopt;
}

bool isChosenFromList(ValueKind kind)
{
    return kind == ValueKind::Word || kind == ValueKind::Flag || kind >= ValueKind::Picture;
}

QString freshId(const QString &name, const QStringList &taken)
{
    static const QRegularExpression gap(uR"([^\p{L}\p{M}\p{Nd}]+)"_s);
    QString stem = name.toLower().split(gap, Qt::SkipEmptyParts).join(u'_');
    if (stem.isEmpty() || !stem.front().isLetter())
        stem.prepend(u'_');
    const QSet<QString> used(taken.begin(), taken.end());
    QString id = stem;
    for (int number = 2; used.contains(id); ++number)
        id = stem + QString::number(number);
    return id;
}

} // namespace latchkey::editor
