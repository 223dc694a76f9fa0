#include "construct2/objects/objects.h"

#include "construct2/events/formula.h"
#include "construct2/objects/behaviours.h"
#include "construct2/objects/forms.h"
#include "construct2/objects/lettering.h"
#include "construct2/objects/poses.h"
#include "construct2/read/datum.h"
#include "construct2/tr.h"
#include "format/tree/shape.h"

#include <QtMath>

namespace latchkey::construct2 {

using namespace Qt::StringLiterals;

namespace {

Value rounded(double number, int decimals = 3)
{
    return numberText(number, decimals).toDouble();
}

/// Each plugin keeps the initial visibility in a different property, and they disagree on whether 0 means
/// visible.
bool isVisible(const QString &plugin, const Properties &properties)
{
    static const QHash<QString, std::size_t> hiddenAt{
        {u"Sprite"_s, 0}, {u"TiledBg"_s, 0}, {u"Text"_s, 1}, {u"Spritefont2"_s, 5}, {u"NinePatch"_s, 6}};
    if (plugin == u"Button" || plugin == u"progressbar" || plugin == u"TextBox" || plugin == u"List")
        return properties.number(plugin == u"List" ? 2 : 3) != 0;
    return !hiddenAt.contains(plugin) || properties.number(hiddenAt[plugin]) == 0;
}

Settings pluginStates(const ObjectType &object, const Properties &given)
{
    if (object.plugin == u"Sprite") {
        const bool collides = given.values.size() < 4 || given.number(3) != 0;
        return {{u"active"_s, Value::truth(collides)},
                {u"pose"_s, poseNamed(object, given.text(1)).toStdString()},
                {u"frame"_s, given.number(2)}};
    }
    if (object.plugin == u"Button")
        return {{u"active"_s, given.number(4)}, {u"open"_s, given.number(7)}};
    if (object.plugin == u"progressbar")
        return {{u"pose"_s, poseNamed(object, {}).toStdString()},
                {u"progress"_s, given.number(0)},
                {u"maximum"_s, given.number(1)}};
    return formStates(object.plugin, given);
}

/// Every instance of a type gives the same states, in the same order.
Settings statesOf(const Conversion &conversion, int type, const Instance &instance)
{
    const ObjectType &object = conversion.project.types[type];
    Settings states{{u"width"_s, rounded(instance.size.width())},
                    {u"height"_s, rounded(instance.size.height())},
                    {u"angle"_s, rounded(qRadiansToDegrees(instance.radians))},
                    {u"opacity"_s, rounded(instance.opacity, 6)},
                    {u"visible"_s, Value::truth(isVisible(object.plugin, instance.properties))}};
    std::ranges::move(pluginStates(object, instance.properties), std::back_inserter(states));
    std::ranges::move(variableStates(conversion.catalogue.kind(type), instance), std::back_inserter(states));
    std::ranges::move(behaviourStates(conversion, type, instance), std::back_inserter(states));
    for (const QString &id : conversion.needsOf(type, conversion.states))
        states.push_back(
            {id, id.startsWith(u"givenText") ? Value(std::string()) : (id == u"uid" ? instance.uid : 0)});

    std::set<QString> seen;
    std::erase_if(states, [&](const Setting &state) { return !seen.insert(state.id).second; });
    return states;
}

/// What a new instance starts with. Its uid is handed out by its script.
Settings modelStates(const Conversion &conversion, int type)
{
    const Instance *first = conversion.catalogue.kind(type).model;
    Instance model = first ? *first : Instance{.size = {0, 0}};
    model.uid = -1;
    return statesOf(conversion, type, model);
}

bool isDefault(const Setting &state)
{
    static const Settings usual{
        {u"angle"_s}, {u"opacity"_s, 1.0}, {u"visible"_s, 1.0},       {u"active"_s, 1.0},
        {u"open"_s},  {u"frame"_s},        {u"pose"_s, std::string()}};
    return std::ranges::count(usual, state) > 0;
}

/// Sprites are skipped, because each of their frames has its own origin.
void setOrigin(Node &node, const ObjectType &object, QPointF origin, QPointF usual)
{
    if (object.plugin == u"Sprite" || origin == usual)
        return;
    setAttribute(node, u"originX", numberText(origin.x(), 4));
    setAttribute(node, u"originY", numberText(origin.y(), 4));
}

/// Gives the prototype of \a type what it shows.
void addLook(Conversion &conversion, int type, Node &node, Nodes &states)
{
    const ObjectType &object = conversion.project.types[type];
    const Catalogue::Kind &kind = conversion.catalogue.kind(type);
    const auto showPicture = [&](const QString &path) {
        states.push_back(element(Tag::State, {{u"id", u"picture"_s}, {u"value", path}}));
    };
    if (isLettered(object)) {
        node.children.push_back(element(Tag::Lettering));
        const Properties given = kind.model ? kind.model->properties : Properties();
        setLettering(conversion, node.children.back(), type, given);
        append(node.children, formMethods(conversion, object.plugin));
        if (object.plugin == u"List" && given.number(5) != 0)
            node.commentsBefore += conversion.lacks(u"List.MultiSelect"_s);
    } else if (object.plugin == u"Sprite" || object.plugin == u"progressbar") {
        addContainer(node, Tag::Poses, writePoses(conversion, type));
    } else if (object.plugin == u"TiledBg") {
        setAttribute(node, u"tiled", u"1"_s);
        showPicture(conversion.assets.picture(object.image).path);
    } else if (object.plugin == u"NinePatch") {
        node.commentsBefore += conversion.lacks(u"NinePatch.Margins"_s);
        showPicture(conversion.assets.picture(object.image).path);
    } else {
        node.commentsBefore += conversion.lacks(object.plugin);
        showPicture(conversion.assets.plain(Qt::transparent));
    }
}

Node writePrototype(Conversion &conversion, int type)
{
    const ObjectType &object = conversion.project.types[type];
    const Catalogue::Kind &kind = conversion.catalogue.kind(type);
    Node node = element(Tag::Object, {{u"id", kind.id}});
    node.commentsBefore = effectMarks(conversion, object.effects);
    Nodes states;
    for (const Setting &state : modelStates(conversion, type) | std::views::filter(std::not_fn(isDefault)))
        states.push_back(stateElement(state, true));
    // Without a layer of its own, a thing lies on the first that has no parallax.
    if (conversion.project.scrolls)
        states.push_back(stateElement({u"layer"_s}, true));

    if (object.isFamily) {
        QStringList members;
        for (const int member : object.members)
            members += conversion.catalogue.kind(member).id;
        setAttribute(node, u"members", members.join(u' '));
    } else {
        node.commentsBefore += behaviourMarks(conversion, type);
        setAttribute(node, u"secret", u"1"_s);
        setAttribute(node, u"everyClick", u"1"_s);
        setAttribute(node, u"follows", object.isGlobal ? u"1"_s : QString());
        setOrigin(node, object, kind.model ? kind.model->hotspot : QPointF(), {});
        addLook(conversion, type, node, states);
    }
    if (std::ssize(states) + std::ssize(object.animations) >= limits::members)
        throw Malformed{Tr::tr("The object \"%1\" has more animations and variables than the limit of %2.")
                            .arg(kind.id, QString::number(limits::members))};
    addContainer(node, Tag::States, std::move(states));
    if (!object.isFamily && conversion.needsOf(type, conversion.states).contains(u"uid"_s)) {
        conversion.gameStates.insert(u"nextUid"_s);
        append(node.children, expand(uR"(<scripts><script id="oncreate"><require>self.uid = -1</require>
            <set variable="self.uid">game.nextUid</set><set variable="game.nextUid">game.nextUid + 1</set></script></scripts>)"_s,
                                     {}));
    }
    return node;
}

} // namespace

Nodes writePrototypes(Conversion &conversion)
{
    Nodes prototypes;
    for (int type = 0; type < std::ssize(conversion.project.types); ++type) {
        if (!conversion.catalogue.kind(type).id.isEmpty())
            prototypes.push_back(writePrototype(conversion, type));
    }
    return prototypes;
}

Node writeInstance(Conversion &conversion, const Instance &instance, const QString &id)
{
    const ObjectType &object = conversion.project.types[instance.type];
    const Catalogue::Kind &kind = conversion.catalogue.kind(instance.type);
    Node node = element(isLettered(object) ? Tag::Label : Tag::WorldItem,
                        {{u"id", id},
                         {u"prototype", kind.id},
                         {u"x", numberText(instance.position.x(), 3)},
                         {u"y", numberText(instance.position.y(), 3)}});
    node.commentsBefore = effectMarks(conversion, {}, instance.blends);
    const Settings usual = modelStates(conversion, instance.type);
    for (const Setting &state : statesOf(conversion, instance.type, instance)) {
        if (std::ranges::count(usual, state) > 0)
            continue;
        if (specOf(node.tag).attribute(state.id))
            setAttribute(node, state.id, QString::fromStdString(state.value.toText()));
        else
            node.children.push_back(stateElement(state, false));
    }
    setOrigin(node, object, instance.hotspot, kind.model->hotspot);
    if (isLettered(object))
        setLettering(conversion, node, instance.type, instance.properties, &kind.model->properties);
    return node;
}

QStringList effectMarks(Conversion &conversion, const QStringList &effects, bool blends)
{
    QStringList marks;
    for (const QString &effect : effects)
        marks += conversion.lacks(u"Effect."_s + wordOf(effect));
    if (blends)
        marks += conversion.lacks(u"Effect.BlendMode"_s);
    return marks;
}

} // namespace latchkey::construct2
