#include "format/compile/compiler.h"

#include "format/compile/bodycompiler.h"
#include "format/compile/config.h"
#include "format/compile/fingerprints.h"
#include "format/compile/thingcompiler.h"
#include "format/compile/walking.h"
#include "format/tr.h"
#include "format/tree/shape.h"

#include <algorithm>
#include <future>

namespace latchkey {

using format::Tr;

namespace {

/// The table of a translation's plural forms has no id, and does not count.
bool looksUp(const Story &story, const Expression &expression)
{
    return (expression.op == Operator::Lookup && !story.textTables[expression.table].id.empty())
           || std::ranges::any_of(expression.operands, std::bind_front(looksUp, std::cref(story)));
}

/// Works in two passes, so that a name may be used before the line that defines it.
class StoryCompiler
{
public:
    explicit StoryCompiler(Compilation &compilation)
        : m_unit(compilation)
        , m_root(compilation.document.root)
        , m_story(compilation.story)
        , m_names(compilation.names)
        , m_things(compilation)
    {}

    void declare();
    void define();

private:
    void declareGlobals(const Node &parent);
    void declareGroups(const Node &node);
    void declareSheet(const Node &node);
    void declareLocation(const Node &node);
    void declareEvents(const Node &parent, LocationId location, NameTable<BodyId> &table);
    void defineLocation(const Node &node, LocationId id);
    void defineTable(const Node &node, TextTableId table);
    void defineReply(const Node &node);

    Compilation &m_unit;
    const Node &m_root;
    Story &m_story;
    Names &m_names;
    ThingCompiler m_things;
    std::vector<std::pair<const Node *, BodyId>> m_events;
};

void StoryCompiler::declare()
{
    for (const VerbId id : m_story.verbs.ids()) {
        const QString name = QString::fromStdString(m_story.verbs[id].id);
        m_names.verbs.insert(name, {id, name});
    }
    for (const PropertyId id : m_story.properties.ids()) {
        const QString name = QString::fromStdString(m_story.properties[id].id);
        m_names.properties.insert(name, {id, name});
    }

    for (const Node &child : m_root.children) {
        if (child.tag == Tag::Variables)
            declareGlobals(child);
    }
    for (const Node *node : m_root.inside(Tag::Tables))
        m_unit.declare(m_names.textTables, node->id(),
                       m_story.textTables.add({node->id().collapsed().toStdString()}));
    for (const Node *node : m_root.inside(Tag::Sheets))
        declareSheet(*node);
    declareGroups(m_root);

    for (const Document::PrototypeFile &file : m_unit.document.prototypeFiles)
        m_things.declarePrototype(file.root, {file.id, file.root.nameSpan});
    for (const Node *node : m_root.inside(Tag::Prototypes))
        m_things.declarePrototype(*node, node->id());
    m_things.declareFamilies();
    for (const Node *node : m_root.inside(Tag::Locations))
        declareLocation(*node);
    for (const Node *node : m_root.inside(Tag::Characters))
        m_story.characters.push_back(m_things.declareThing(*node, {}));
    std::ranges::copy_if(m_story.characters, std::back_inserter(m_story.walkers),
                         [this](ThingId character) { return m_story.things[character].walker.has_value(); });
    declareEvents(m_root, {}, m_names.everywhere.events);
}

void StoryCompiler::declareGlobals(const Node &parent)
{
    for (const Node &node : parent.children) {
        const auto next = VariableId::at(m_story.variables.size());
        if (node.tag == Tag::Variable && !node.id().isBlank()
            && m_unit.declare(m_names.globals, node.id(), next, true))
            std::ignore = m_unit.addVariable(node, Variable::Scope::Global, {});
    }
}

void StoryCompiler::declareGroups(const Node &node)
{
    if (node.tag == Tag::Group
        && m_unit.declare(m_names.groups, node.id(), GroupId::at(m_story.groups.size()), true))
        m_story.groups.add(
            {node.id().collapsed().toStdString(), node.attribute(u"active").flag().value_or(true)});
    for (const Node &child : node.children)
        declareGroups(child);
}

void StoryCompiler::declareSheet(const Node &node)
{
    const std::string id = node.id().collapsed().toStdString();
    const BodyId body = m_story.bodies.add(
        {.kind = Body::Kind::Sheet, .name = id, .inSheet = true, .place = m_unit.place(node)});
    m_unit.declare(m_names.sheets, node.id(), m_story.sheets.add({id, body}));
    declareGlobals(node);
}

void StoryCompiler::declareLocation(const Node &node)
{
    const LocationId id =
        m_story.locations.add({.id = node.id().collapsed().toStdString(), .place = m_unit.place(node)});
    m_unit.declare(m_names.locations, node.id(), id);
    m_names.members.add({});
    for (const Node *layer : node.inside(Tag::Layers)) {
        std::vector<Layer> &layers = m_story.locations[id].layers;
        m_unit.declare(m_names.members[id].layers, layer->id(), Index<Layer>::at(layers.size()));
        layers.push_back({layer->id().collapsed().toStdString(),
                          {layer->attribute(u"visible").flag().value_or(true),
                           layer->attribute(u"opacity").number().value_or(1)},
                          layer->attribute(u"parallax").number().value_or(1)});
    }
    for (const Tag container : {Tag::Hitboxes, Tag::WorldItems, Tag::Labels}) {
        for (const Node *thing : node.inside(container))
            m_story.locations[id].things.push_back(m_things.declareThing(*thing, id));
    }
    for (const Node *shape : node.inside(Tag::Floors)) {
        m_story.locations[id].shapes.push_back(m_things.declareShape(*shape, id));
        m_story.locations[id].hasFloors |= shape->tag == Tag::Floor;
    }
    readEntrancesAndPerspective(m_unit, node, id);
    declareEvents(node, id, m_names.members[id].events);
}

void StoryCompiler::declareEvents(const Node &parent, LocationId location, NameTable<BodyId> &table)
{
    for (const Node *node : parent.inside(Tag::Events)) {
        const Written id = node->id();
        const BodyId body = m_story.bodies.add(
            {.name = id.collapsed().toStdString(), .location = location, .place = m_unit.place(*node)});
        m_unit.declare(table, id, body);
        m_events.emplace_back(node, body);
    }
}

void StoryCompiler::define()
{
    compileConfig(m_unit);
    for (std::size_t row = 0; const Node *node : m_root.inside(Tag::Locations))
        defineLocation(*node, LocationId::at(row++));
    m_things.define();
    for (const auto &[node, body] : m_events)
        BodyCompiler(m_unit, {.location = m_story.bodies[body].location}).compile(*node, body);
    for (std::size_t row = 0; const Node *node : m_root.inside(Tag::Sheets))
        BodyCompiler(m_unit, {}).compileSheet(*node, SheetId::at(row++));
    for (std::size_t row = 0; const Node *node : m_root.inside(Tag::Tables))
        defineTable(*node, TextTableId::at(row++));
    for (const Node *node : m_root.inside(Tag::Replies))
        defineReply(*node);
    compileGoal(m_unit);
    surveyWalkers(m_unit);
    compileTitle(m_unit);
}

void StoryCompiler::defineLocation(const Node &node, LocationId id)
{
    const Site site{.location = id};
    Location &location = m_story.locations[id];
    location.name = m_unit.prose(node.attribute(u"name"), site);
    location.description = m_unit.prose(node.child(Tag::Description), site);
    location.scenery = {m_unit.file(ValueKind::Picture, node.attribute(u"background")),
                        m_unit.file(ValueKind::Sound, node.attribute(u"music")),
                        m_unit.file(ValueKind::Sound, node.attribute(u"ambience"))};
    const Written &width = node.attribute(u"stageWidth");
    const Written &height = node.attribute(u"stageHeight");
    location.stage = width.isBlank() && height.isBlank() ? m_story.config.stage
                                                         : stageSize(m_unit, width, height, node.nameSpan);
    location.fresh = node.attribute(u"fresh").flag().value_or(false);
    location.sheet = m_unit.resolver.sheet(node.attribute(u"sheet"));
    location.enterEvent = m_unit.resolver.event(node.attribute(u"eventEnter"), id);
}

void StoryCompiler::defineTable(const Node &node, TextTableId table)
{
    NameTable<TextTableId> keys;
    for (const Node &row : node.children) {
        const Written &key = row.attribute(u"key");
        if (row.tag != Tag::Row || !m_unit.declare(keys, key, {}))
            continue;
        Text text = m_unit.prose(&row, {});
        // Forbidding `lookup` in a row rules out endless recursion.
        if (std::ranges::any_of(text.insertions, std::bind_front(looksUp, std::cref(m_story)),
                                &Text::Insertion::value))
            m_unit.diagnostics.error(row.text.span, Tr::tr("a row cannot call 'lookup'"));
        else
            m_story.textTables[table].rows.emplace(key.collapsed().toStdString(), std::move(text));
    }
}

void StoryCompiler::defineReply(const Node &node)
{
    const Written &verb = node.attribute(u"verb");
    const Written &item = node.attribute(u"item");
    const Written &target = node.attribute(u"target");
    Reply reply{.verb = verb.isBlank() ? Verb::useWith : m_unit.resolver.verb(verb),
                .item = m_unit.resolver.match(ValueKind::CarriedItem, item, {}),
                .target = m_unit.resolver.match(ValueKind::Thing, target, {}),
                .text = m_unit.prose(&node, {}),
                .place = m_unit.place(node)};
    if (reply.verb == Verb::use && reply.item)
        reply.verb = Verb::useWith;
    if (reply.verb && (reply.item || item.isBlank()) && (reply.target || target.isBlank()))
        m_story.replies.push_back(std::move(reply));
}

} // namespace

Compiled compile(const Document &document, const Translator &translator, Diagnostics &diagnostics)
{
    bool withinLimits = checkShape(document.root, diagnostics);
    for (const Document::PrototypeFile &file : document.prototypeFiles)
        withinLimits &= checkShape(file.root, diagnostics);
    if (!withinLimits)
        return {};

    Compiled result;
    for (const Source &source : document.sources) {
        result.story.files.push_back(source.displayPath().toStdString());
        result.story.sourceDigest = qHashMulti(0, result.story.sourceDigest, source.path(), source.text());
    }
    result.story.writtenTitle = document.setting(Tag::Title).collapsed().toStdString();
    std::future<Sketch> texts = std::async(std::launch::async, sketchOfTexts, std::cref(document));

    Compilation compilation(document, translator, diagnostics, result);
    StoryCompiler compiler(compilation);
    compiler.declare();
    compiler.define();
    result.story.outline = std::make_shared<const Outline>(compilation.outliner.outline(result.story));
    result.story.texts = texts.get();
    return result;
}

} // namespace latchkey
