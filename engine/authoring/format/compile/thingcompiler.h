#pragma once

#include "format/compile/compilation.h"

namespace latchkey {

/// Compiles things and their prototypes. Declaring gives them ids and states; defining, their texts and
/// events.
class ThingCompiler
{
public:
    explicit ThingCompiler(Compilation &compilation);

    /// Prototypes come before the things that name them.
    void declarePrototype(const Node &node, const Written &id);
    void declareFamilies();
    ThingId declareThing(const Node &node, LocationId location);
    ThingId declareShape(const Node &node, LocationId location);
    void define();

private:
    struct Method
    {
        const Node *node;
        BodyId body;
        PrototypeId owner;
    };

    void declarePrototypeId(const Written &id, PrototypeId prototype);
    void declareScripts(const Node &node, Thing &model);
    [[nodiscard]] VerbId methodVerb(const Written &id);
    void readAttributes(const Node &node, Thing &thing);
    void readLook(const Node &node, Thing &thing);
    void readState(const Node &node, Thing &thing, const Thing *model);
    void definePrototype(const Node &node, Prototype &prototype);
    void defineThing(const Node &node, Thing &thing);
    void defineAttachment(const Node &node, ThingId id);
    [[nodiscard]] std::vector<PropertyId> stateList(const Written &whole, QStringView list, QChar separator,
                                                    const Thing &model);

    Compilation &m_unit;
    Story &m_story;
    Names &m_names;
    Table<const Node *, Thing> m_thingNodes;
    Table<const Node *, Prototype> m_prototypeNodes;
    std::vector<Method> m_methods;
    NameTable<PrototypeId> m_objects;
    NameTable<PrototypeId> m_mobs;
};

/// Reports \a name unless it is blank or one of the thing's poses.
void checkPose(Compilation &unit, const Thing &thing, const Written &name);

} // namespace latchkey
