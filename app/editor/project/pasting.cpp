#include "editor/project/pasting.h"

#include "editor/project/arranging.h"
#include "editor/project/edits.h"
#include "editor/project/filekinds.h"
#include "editor/project/importing.h"
#include "editor/scene/geometry.h"
#include "editor/tr.h"
#include "format/tree/shape.h"
#include "media/files/cutout.h"
#include "media/files/folderfiles.h"

namespace latchkey::editor {

using namespace Qt::StringLiterals;

namespace {

using Positions = std::vector<Position>;

/// Whether the story has a \a tag called \a id. Only things, groups and variables have story-wide ids.
bool isTakenInStory(const Names &names, Tag tag, const QString &id)
{
    if (isThing(tag))
        return names.symbols.contains(id);
    return (tag == Tag::Group && names.groups.contains(id.toCaseFolded()))
           || (tag == Tag::Variable && names.globals.contains(id.toCaseFolded()));
}

void giveFreshIds(Project &project, Clip &clip, const Positions &positions, Identity identity)
{
    const Names &names = project.story()->names;
    QSet<QString> given;
    const std::function<void(const Node &, const QStringList &)> name = [&](const Node &node,
                                                                            const QStringList &siblings) {
        const QString id = node.attribute(u"id").collapsed();
        const auto isTaken = [&](const QString &it) {
            return siblings.contains(it)
                   || (identity == Identity::New && isTakenInStory(names, node.tag, it));
        };
        const AttributeSpec *spec = specOf(node.tag).attribute(u"id");
        if (spec && spec->value.kind == ValueKind::Id && !id.isEmpty() && isTaken(id)) {
            int number = 2;
            while (isTaken(Clip::numbered(id, number)) || given.contains(Clip::numbered(id, number)))
                ++number;
            clip.renumber(node, number);
            given.insert(Clip::numbered(id, number));
        }
        for (const Node &child : node.children)
            name(child, {});
    };
    const std::function<void(const Node &)> reserve = [&](const Node &node) {
        given.insert(node.attribute(u"id").collapsed());
        std::ranges::for_each(node.children, reserve);
    };
    std::ranges::for_each(clip.elements(), reserve);
    for (std::size_t next = 0; const Node &node : clip.elements()) {
        const Address &parent = positions[next++].parent;
        name(node,
             node.attribute(u"id").isBlank() ? QStringList() : Edits(project).takenIds(parent, node.tag));
    }
}

/// Copies the files that \a node names from the story in \a source, and makes it name the copies.
void importFilesOf(Node &node, const QDir &source, const QDir &target)
{
    const auto bring = [&](Written &value, ValueKind kind) {
        Cutout name = Cutout::named(value.collapsed());
        const FolderFiles theirs(source.path());
        const Result<QString> path = isFileKind(kind) ? theirs.find(name.file) : failure(QString());
        if (!path || FolderFiles(target.path()).read(name.file) == theirs.read(name.file))
            return;
        // A file that cannot be copied keeps its name, and Problems tells that it is missing.
        name.file = (isAsepriteSheet(*path) ? importSheet(target, source.filePath(*path))
                                            : importAsset(target, source.filePath(*path), kind))
                        .value_or(name.file);
        value.value = name.name();
    };
    const ElementSpec &spec = specOf(node.tag);
    for (Attribute &attribute : node.attributes) {
        if (const AttributeSpec *known = spec.attribute(attribute.name))
            bring(attribute.value,
                  namesPicture(node, attribute.value) ? ValueKind::Picture : known->value.kind);
    }
    bring(node.text, spec.text.kind);
    for (Node &child : node.children)
        importFilesOf(child, source, target);
}

void setValue(Node &node, const QString &name, const QString &value)
{
    const auto found = std::ranges::find(node.attributes, &node.attribute(name),
                                         [](const Attribute &it) { return &it.value; });
    if (found == node.attributes.end())
        node.attributes.push_back({name, {}, {value}});
    else
        found->value.value = value;
}

/// Moves copies in the scene aside until none hides its original.
void offsetFromOriginals(Project &project, std::span<Node> nodes, const Positions &positions)
{
    constexpr double step = 16;
    const auto hides = [&](const Node &node) {
        const auto isBeneath = [&](const auto &element) {
            return element.second->tag == node.tag
                   && std::ranges::all_of(std::array{u"x", u"y", u"points", u"location"},
                                          [&](QStringView name) {
                                              return element.second->attribute(name).collapsed()
                                                     == node.attribute(name).collapsed();
                                          });
        };
        const bool isInScene = isThing(node.tag) || isShapeTag(node.tag) || node.tag == Tag::Entrance;
        return isInScene
               && std::ranges::any_of(
                   elementsIn(project.story()->document, positions[&node - nodes.data()].parent), isBeneath);
    };
    constexpr int mostSteps = 100;
    for (int steps = 0; steps < mostSteps && std::ranges::any_of(nodes, hides); ++steps) {
        for (Node &node : nodes) {
            if (isShapeTag(node.tag)) {
                QPolygonF corners;
                for (const Point corner :
                     parsePoints(node.attribute(u"points")).value_or(std::vector<Point>()))
                    corners += QPointF(corner.x + step, corner.y + step);
                setValue(node, u"points"_s, spelled(corners));
                continue;
            }
            for (const QString &name : {u"x"_s, u"y"_s, u"baseline"_s}) {
                const std::optional<double> number = node.attribute(name).number();
                if ((isThing(node.tag) || node.tag == Tag::Entrance) && (number || name.size() == 1))
                    setValue(node, name, spelled(number.value_or(0) + step));
            }
        }
    }
}

/// Adds those of \a clip's events and variables that its elements do not find where they now are.
bool addDependencies(Project &project, Clip &clip, const Address &place)
{
    const Address home = enclosing(place, {Tag::Location});
    return std::ranges::all_of(clip.dependencies(), [&](const Node &dependency) {
        const Names &names = project.story()->names;
        const QString id = dependency.id().collapsed();
        const bool isKnown =
            dependency.tag == Tag::Variable
                ? names.globals.contains(id.toCaseFolded())
                : names.everywhere.events.contains(id)
                      || names.of(names.locations.value(locationIdOf(home)).id).events.contains(id);
        // A local variable is not among the globals. If the story has no errors, every name was found.
        return isKnown || errorCount(*project.story()) == 0
               || Edits(project).add(dependency.tag == Tag::Event ? home : Address(), dependency);
    });
}

/// \a positions has one for each of the clip's elements.
bool place(Project &project, Clip &clip, const Positions &positions, Identity identity, const QString &label)
{
    Edits edits(project);
    const std::span<Node> nodes = clip.elements();
    for (std::size_t next = 0; next < nodes.size(); ++next) {
        const Node *parent = project.node(positions[next].parent);
        if (parent && specOf(nodes[next].tag).is(ElementSpec::Single) && parent->child(nodes[next].tag))
            return edits.refuse(
                Tr::tr("'%1' has its '%2' already.").arg(nameOf(positions[next].parent), nodes[next].name));
    }
    if (clip.origin() != project.document().file().origin) {
        for (const std::span<Node> part : {nodes, clip.dependencies()}) {
            for (Node &node : part)
                importFilesOf(node, QFileInfo(clip.origin()).dir(), project.document().folder());
        }
    }
    giveFreshIds(project, clip, positions, identity);
    if (identity == Identity::New) {
        for (Node &node : nodes) {
            if (node.tag == Tag::Character && !node.attribute(u"location").isBlank()
                && !project.location().isEmpty())
                setValue(node, u"location"_s, locationIdOf(project.location()));
        }
        offsetFromOriginals(project, nodes, positions);
    }

    QList<Address> added;
    const bool done = edits.asOneStep(label, [&] {
        for (auto run = positions.begin(); run != positions.end();) {
            const auto end =
                std::ranges::find_if(run, positions.end(), [&](const Position &it) { return it != *run; });
            const std::span<Node> part = nodes.subspan(run - positions.begin(), end - run);
            if (!edits.insert(*run, {part.begin(), part.end()}))
                return false;
            added += project.selected();
            run = end;
        }
        const bool isWalker = nodes.front().tag == Tag::Character;
        return addDependencies(project, clip, isWalker ? project.location() : positions.front().parent);
    });
    if (done && !added.isEmpty())
        project.select(added, added.last());
    return done;
}

/// Nothing, after a notice, if one of \a nodes fits none of \a candidates.
std::optional<Positions> positionsFor(Project &project, std::span<const Node> nodes,
                                      const Positions &candidates)
{
    Positions positions;
    for (const Node &node : nodes) {
        const auto found = std::ranges::find_if(
            candidates, [&](const Position &it) { return placeFor(node.tag, it).has_value(); });
        if (found == candidates.end()) {
            Edits(project).refuse(
                Tr::tr("'%1' cannot stand in '%2'.").arg(node.name, nameOf(candidates.front().parent)));
            return std::nullopt;
        }
        positions.push_back(*placeFor(node.tag, *found));
    }
    return positions;
}

bool pasteAtFirstFit(Project &project, Clip &clip, const Positions &candidates, Identity identity)
{
    const std::optional<Positions> positions = positionsFor(project, clip.elements(), candidates);
    return positions && place(project, clip, *positions, identity, Tr::tr("Paste"));
}

} // namespace

bool paste(Project &project, Clip clip)
{
    if (!Edits(project).editable({}))
        return false;
    const Document &document = project.story()->document;
    const QList<Address> selected = selectedElements(project);
    Address address = selected.isEmpty() ? project.selection() : selected.last();
    Positions candidates;
    if (!selected.isEmpty())
        candidates.push_back(positionAfter(document, address));
    // The story holds events too, but one that is pasted on a location is meant for that.
    candidates.insert(tagAt(address) == Tag::Location ? candidates.begin() : candidates.end(), {address});
    for (; !address.isEmpty(); address.removeLast())
        candidates.push_back(positionAfter(document, address));
    if (!project.location().isEmpty())
        candidates.push_back({project.location()});
    return pasteAtFirstFit(project, clip, candidates, Identity::New);
}

bool pasteAt(Project &project, Clip clip, const Position &position, Identity identity)
{
    return Edits(project).editable({}) && pasteAtFirstFit(project, clip, {position}, identity);
}

bool duplicate(Project &project)
{
    const QList<Address> selected = editableSelection(project);
    if (selected.isEmpty())
        return false;
    Clip clip(*project.story(), selected);
    QHash<Address, Position> ends;
    for (const Address &address : std::views::reverse(selected)) {
        if (!ends.contains(parentOf(address)))
            ends.insert(parentOf(address), positionAfter(project.story()->document, address));
    }
    // Copies of actions would shift the addresses of those behind them, so all go to one place.
    const bool areActions = !scriptOf(parentOf(selected.last())).isEmpty();
    Positions positions;
    for (const Address &address : selected) {
        const std::optional<Position> last = placeFor(tagAt(address), ends[parentOf(selected.last())]);
        positions.push_back(areActions && last ? *last : ends[parentOf(address)]);
    }
    return place(project, clip, positions, Identity::New, Tr::tr("Duplicate %1").arg(nameOf(selected)));
}

} // namespace latchkey::editor
