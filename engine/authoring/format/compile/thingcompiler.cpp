#include "format/compile/thingcompiler.h"

#include "format/compile/bodycompiler.h"
#include "format/compile/lettering.h"
#include "format/compile/poses.h"
#include "format/compile/walking.h"
#include "format/tr.h"
#include "format/tree/shape.h"

namespace latchkey {

using format::Tr;

namespace {

constexpr std::array<std::pair<QStringView, VerbId>, 10> eventAttributes{{
    {u"eventClick", Verb::click},
    {u"eventLook", Verb::look},
    {u"eventPickUp", Verb::take},
    {u"eventUse", Verb::use},
    {u"eventUseWith", Verb::useWith},
    {u"eventOpen", Verb::open},
    {u"eventClose", Verb::close},
    {u"eventTalk", Verb::talk},
    {u"eventDragTo", Verb::dragTo},
    {u"eventEnter", Verb::enter},
}};

ThingKind kindOf(const Node &node)
{
    switch (node.tag) {
    case Tag::Hitbox:
        return ThingKind::Hitbox;
    case Tag::Label:
        return ThingKind::Label;
    case Tag::Character:
        return ThingKind::Character;
    case Tag::Floor:
        return ThingKind::Floor;
    case Tag::Obstacle:
        return ThingKind::Obstacle;
    case Tag::Zone:
        return ThingKind::Zone;
    default:
        return node.attribute(u"decor").flag().value_or(false) ? ThingKind::Decor : ThingKind::Item;
    }
}

} // namespace

ThingCompiler::ThingCompiler(Compilation &compilation)
    : m_unit(compilation)
    , m_story(compilation.story)
    , m_names(compilation.names)
{}

ThingId ThingCompiler::declareThing(const Node &node, LocationId location)
{
    const Written name = node.id();
    const QString id = name.collapsed();
    Thing thing{.id = id.toStdString(),
                .kind = kindOf(node),
                .location = location,
                .prototype = m_unit.resolver.prototype(node.attribute(u"prototype")),
                .place = m_unit.place(node)};
    const Thing *model = thing.prototype ? &m_story.prototypes[thing.prototype].model : nullptr;
    thing.flags = model ? model->flags : Flags{Flag::Visible, Flag::Active};
    readAttributes(node, thing);
    readWalking(m_unit, node, thing);
    for (const Node &child : node.children) {
        if (child.tag == Tag::State)
            readState(child, thing, model);
    }
    readPoses(m_unit, node, thing);

    Declared<SymbolId> &symbol = m_names.symbols[id];
    if (!symbol.id) {
        symbol = {m_story.symbols.add({thing.id}), id, name.span};
        m_names.namesakes.add({});
    }
    thing.symbol = symbol.id;

    const ThingId added = m_thingNodes.add(&node);
    Names::Members &members = location ? m_names.members[location] : m_names.everywhere;
    if (m_unit.declare(node.tag == Tag::Hitbox ? members.hitboxes : members.items, name, added))
        m_names.namesakes[thing.symbol].push_back({added, id, name.span});
    if (thing.prototype)
        m_story.prototypes[thing.prototype].instances.push_back(added);
    return m_story.things.add(std::move(thing));
}

// Only `active` can be asked of a shape, so it has no symbol, and may share its id with another thing.
ThingId ThingCompiler::declareShape(const Node &node, LocationId location)
{
    Thing shape{.id = node.id().collapsed().toStdString(),
                .kind = kindOf(node),
                .location = location,
                .place = m_unit.place(node),
                .flags = {Flag::Active}};
    readAttributes(node, shape);
    roundCorners(m_unit, node, shape.polygon);
    m_unit.declare(m_names.members[location].shapes, node.id(), m_thingNodes.add(&node));
    return m_story.things.add(std::move(shape));
}

// An attribute that is named like a flag or a property sets it.
void ThingCompiler::readAttributes(const Node &node, Thing &thing)
{
    thing.properties.reserve(4);
    for (const Attribute &attribute : node.attributes) {
        const AttributeSpec *spec = specOf(node.tag).attribute(attribute.name);
        const Written &written = attribute.value;
        if (!spec || spec->value.kind == ValueKind::Event || written.isBlank())
            continue;
        const QString name = attribute.name == spec->name ? attribute.name : QString(spec->name);
        if (const std::optional<Flag> flag = flagNamed(name))
            thing.flags.set(*flag, written.flag().value_or(thing.flags.has(*flag)));
        const PropertyId property = m_names.properties.value(name).id;
        if (!property || property >= Property::firstCustom || thing.property(property))
            continue;
        if (spec->value.kind == ValueKind::Picture)
            thing.setProperty(property, m_unit.file(ValueKind::Picture, written));
        else if (spec->value.kind == ValueKind::Pose)
            thing.setProperty(property, written.collapsed().toStdString());
        else if (spec->value.kind == ValueKind::Flag)
            thing.setProperty(property, Value::truth(written.flag().value_or(false)));
        else if (const std::optional<double> number = property == Property::layer
                                                          ? m_unit.resolver.layer(written, thing.location)
                                                          : written.number())
            thing.setProperty(property, *number);
    }

    if (const Written &points = node.attribute(u"points"); !points.isBlank())
        thing.polygon = parsePoints(points).value_or(std::vector<Point>());
    thing.cursor = static_cast<Cursor>(Compilation::word(node, u"cursor").value_or(0));
    readLook(node, thing);
}

/// An attribute that \a node leaves out is taken from the prototype's model, which may be \a thing itself.
void ThingCompiler::readLook(const Node &node, Thing &thing)
{
    const Thing &usual = thing.prototype ? m_story.prototypes[thing.prototype].model : thing;
    const std::optional<QString> colour = parseColour(node.attribute(u"colour"));
    thing.colour = colour ? colour->toStdString() : usual.colour;
    thing.portrait = m_unit.file(ValueKind::Picture, node.attribute(u"portrait"));
    thing.secret = node.attribute(u"secret").flag().value_or(usual.secret);
    thing.everyClick = node.attribute(u"everyClick").flag().value_or(usual.everyClick);
    thing.tiled = node.attribute(u"tiled").flag().value_or(usual.tiled);
    thing.follows = node.attribute(u"follows").flag().value_or(usual.follows);
    thing.origin = {node.attribute(u"originX").number().value_or(usual.origin.x),
                    node.attribute(u"originY").number().value_or(usual.origin.y)};
    if (thing.kind == ThingKind::Label)
        readLettering(m_unit, node, usual, thing);
}

/// An instance of \a model may only give other values to the model's states.
void ThingCompiler::readState(const Node &node, Thing &thing, const Thing *model)
{
    const Written name = node.id();
    const QString id = name.collapsed();
    if (id.isEmpty())
        return;
    if (const std::optional<Flag> flag = flagNamed(id)) {
        if (*flag > Flag::Open)
            m_unit.diagnostics.error(name.span, Tr::tr("'%1' is set by the game alone").arg(id));
        else if (const std::optional<Value> value = m_unit.initialValue(node, Type::Number))
            thing.flags.set(*flag, value->isTrue());
        return;
    }

    PropertyId property = m_names.properties.value(id).id;
    const bool builtIn = property && property < Property::firstCustom;
    if (model && !builtIn && !model->property(property)) {
        QStringList states;
        for (const auto &[known, value] : model->properties)
            states += QString::fromStdString(m_story.properties[known].id);
        const QString message = Tr::tr("the prototype '%1' has no state '%2'")
                                    .arg(QString::fromStdString(model->id), excerpt(id));
        m_unit.diagnostics.error(name.span, Suggester(states).amend(message, id));
        return;
    }
    if (!property) {
        property = m_story.properties.add({id.toStdString()});
        m_names.properties.insert(id, {property, id, name.span});
    }
    if (thing.property(property)) {
        m_unit.diagnostics.error(name.span, Tr::tr("the state '%1' has a value already").arg(excerpt(id)));
        return;
    }

    const std::optional<Type> type =
        builtIn || model ? std::optional(m_story.initialValue(thing, property).type()) : std::nullopt;
    if (property == Property::picture || property == Property::icon) {
        thing.setProperty(property, m_unit.file(ValueKind::Picture, node.attribute(u"value")));
    } else if (const std::optional<Value> value = m_unit.initialValue(node, type)) {
        if (property != Property::pose)
            m_unit.addToGlossary(*value, node.span);
        thing.setProperty(property, *value);
    }
}

void ThingCompiler::define()
{
    for (const PrototypeId id : m_story.prototypes.ids())
        definePrototype(*m_prototypeNodes[id], m_story.prototypes[id]);
    for (const ThingId id : m_story.things.ids()) {
        defineThing(*m_thingNodes[id], m_story.things[id]);
        defineAttachment(*m_thingNodes[id], id);
    }
    for (const Method &method : m_methods)
        BodyCompiler(m_unit, {.self = &m_story.prototypes[method.owner].model})
            .compile(*method.node, method.body);
}

void ThingCompiler::defineThing(const Node &node, Thing &thing)
{
    const Site site{.location = thing.location, .self = &thing};
    thing.name = m_unit.prose(node.child(Tag::Name), site);
    thing.description =
        m_unit.prose(thing.kind == ThingKind::Label ? &node : node.child(Tag::Description), site);
    checkPose(m_unit, thing, node.attribute(u"pose"));
    const LocationId scope = thing.walker ? thing.walker->start : thing.location;
    for (const auto &[attribute, verb] : eventAttributes) {
        if (const Written &name = node.attribute(attribute);
            !name.isBlank() && (verb != Verb::enter || thing.kind == ThingKind::Zone)) {
            if (const BodyId event = m_unit.resolver.event(name, scope))
                thing.events.emplace_back(verb, event);
        }
    }
}

void ThingCompiler::defineAttachment(const Node &node, ThingId id)
{
    Thing &thing = m_story.things[id];
    const Written &name = node.attribute(u"attachedTo");
    const ThingRef carrier = m_unit.resolver.thing(ValueKind::Thing, name, {}, {.location = thing.location});
    if (!carrier)
        return;
    if (thing.walker) {
        m_unit.diagnostics.error(
            name.span,
            Tr::tr("'%1' walks, and so cannot be attached; use 'follow'").arg(excerpt(node.id().value)));
    } else if (!carrier.thing || carrier.thing == id) {
        m_unit.diagnostics.error(name.span, Tr::tr("'attachedTo' needs the id of another thing"));
    } else {
        thing.attachment = {carrier.thing, node.attribute(u"turns").flag().value_or(false)};
        m_story.riders.push_back(id);
    }
}

void checkPose(Compilation &unit, const Thing &thing, const Written &name)
{
    const QString id = name.collapsed();
    if (id.isEmpty())
        return;
    const bool inherits = thing.poses.empty() && thing.prototype;
    QStringList poses;
    for (const Pose &pose : inherits ? unit.story.prototypes[thing.prototype].model.poses : thing.poses)
        poses += QString::fromStdString(pose.id);
    if (!poses.contains(id)) {
        const QString message =
            Tr::tr("'%1' has no pose '%2'").arg(QString::fromStdString(thing.id), excerpt(id));
        unit.diagnostics.error(name.span, Suggester(poses).amend(message, id));
    }
}

} // namespace latchkey
