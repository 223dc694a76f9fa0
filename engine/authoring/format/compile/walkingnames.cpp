#include "format/compile/resolver.h"

#include "format/tr.h"

namespace latchkey {

using format::Tr;

ThingRef Resolver::walker(const Written &name)
{
    const ThingRef found = thing(ValueKind::Walker, name, {}, {});
    if (!found || found.kind == ThingRef::Kind::Self || (found.thing && m_story.things[found.thing].walker))
        return found;
    const bool isCharacter = found.thing && m_story.things[found.thing].kind == ThingKind::Character;
    report(trimmed(name).span,
           (isCharacter ? Tr::tr("the character '%1' has no 'location', and so cannot walk")
                        : Tr::tr("'%1' is not a character"))
               .arg(excerpt(name.collapsed())));
    return {};
}

bool Resolver::meansHero(const Written &name)
{
    const QString id = name.collapsed();
    return id == u"hero" && m_story.config.hero && !m_names.symbols.contains(id) && !findPrototype(name);
}

std::optional<Entrance> Resolver::entrance(const Written &name, LocationId location)
{
    const QString id = name.collapsed();
    if (id.isEmpty() || !location)
        return std::nullopt;
    const NameTable<Index<Entrance>> &entrances = m_names.members[location].entrances;
    if (const Index<Entrance> found = find(entrances, id, ValueKind::Entrance, name))
        return m_story.locations[location].entrances[found.value];
    const QString message = Tr::tr("the location '%1' has no entrance '%2'").arg(idOf(location), excerpt(id));
    report(trimmed(name).span, suggester(entrances).amend(message, id));
    return std::nullopt;
}

std::optional<double> Resolver::layer(const Written &name, LocationId location)
{
    if (name.isBlank() || name.number())
        return name.number();
    const QString id = name.collapsed();
    const NameTable<Index<Layer>> &layers = m_names.of(location).layers;
    if (const Index<Layer> found = find(layers, id, ValueKind::Layer, name))
        return found.value;
    const QString message = Tr::tr("'%1' is neither a number nor a layer of the location").arg(excerpt(id));
    report(trimmed(name).span, suggester(layers).amend(message, id));
    return std::nullopt;
}

ThingRef Resolver::owner(const Written &name, QStringView member, const Site &site)
{
    const ThingId shape = member == u"active" ? findShape(name, site.location) : ThingId{};
    return shape ? ThingRef::fixed(shape) : thing(ValueKind::Thing, name, {}, site);
}

// The order is as for other things: a shape of the event's own location, then "location/id", then the story's
// only shape of that id.
ThingId Resolver::findShape(const Written &name, LocationId here)
{
    const QString id = name.collapsed();
    if (const ThingId own = find(m_names.of(here).shapes, id, ValueKind::Shape, name))
        return own;
    if (const qsizetype slash = name.value.indexOf(u'/'); slash > 0) {
        const Written outer = part(name, 0, slash);
        const Written inner = part(name, slash + 1, name.value.size());
        const Declared<LocationId> *named = lookUp(m_names.locations, outer.collapsed());
        if (named && lookUp(m_names.members[named->id].shapes, inner.collapsed()))
            return findShape(inner, location(outer));
    }
    if (!m_shapeHomes) {
        m_shapeHomes.emplace();
        for (const LocationId location : m_story.locations.ids()) {
            for (const Declared<ThingId> &shape : m_names.members[location].shapes)
                m_shapeHomes->insert(shape.name, location);
        }
    }
    const auto homes = m_shapeHomes->constFind(id);
    const Names::Members &members = m_names.of(here);
    if (homes == m_shapeHomes->cend() || lookUp(members.items, id) || lookUp(members.hitboxes, id))
        return {};
    if (const auto next = std::next(homes);
        (next != m_shapeHomes->cend() && next.key() == id) || lookUp(m_names.symbols, id))
        report(trimmed(name).span,
               Tr::tr("several things have the id '%1'; name the location too").arg(excerpt(id)));
    return find(m_names.members[*homes].shapes, id, ValueKind::Shape, name);
}

} // namespace latchkey
