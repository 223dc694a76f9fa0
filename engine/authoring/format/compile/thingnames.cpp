#include "format/compile/resolver.h"

#include "format/tr.h"

namespace latchkey {

using format::Tr;

namespace {

bool isOfKind(const Thing &thing, ValueKind kind)
{
    switch (kind) {
    case ValueKind::Hitbox:
        return thing.kind == ThingKind::Hitbox;
    case ValueKind::Item:
        return thing.kind != ThingKind::Hitbox;
    case ValueKind::CarriedItem:
        return thing.kind == ThingKind::Item;
    case ValueKind::Walker:
        return thing.kind == ThingKind::Character;
    default:
        return true;
    }
}

QString withKind(const QString &message, ThingKind kind)
{
    switch (kind) {
    case ThingKind::Hitbox:
        return Tr::tr("%1; it is a hitbox").arg(message);
    case ThingKind::Character:
        return Tr::tr("%1; it is a character").arg(message);
    case ThingKind::Label:
        return Tr::tr("%1; it is a label").arg(message);
    case ThingKind::Decor:
        return Tr::tr("%1; it is decor").arg(message);
    default:
        break;
    }
    return Tr::tr("%1; it is an item").arg(message);
}

} // namespace

ThingRef Resolver::thing(ValueKind kind, const Written &name, const Written &location, const Site &site)
{
    if (name.isBlank())
        return {};
    if (!location.isBlank()) {
        const LocationId named = this->location(location);
        const ThingRef found = named ? thingIn(named, kind, name) : ThingRef{};
        if (named && !found)
            reportMissingThing(kind, name, named);
        return found;
    }
    ThingRef found = site.location ? thingIn(site.location, kind, name) : ThingRef{};
    found = found ? found : thingIn({}, kind, name);
    found = found ? found : keywordOrPrototype(name);
    if (found)
        return found;

    const QString id = name.collapsed();
    if (const qsizetype slash = name.value.indexOf(u'/'); slash > 0 && !m_names.symbols.contains(id)) {
        const Written inner = part(name, slash + 1, name.value.size());
        const Written outer = part(name, 0, slash);
        if (!inner.isBlank() && !outer.isBlank())
            return thing(kind, inner, outer, site);
    }
    // The classic actions keep to their event's own location.
    if (site.location && kind != ValueKind::Thing) {
        reportMissingThing(kind, name, site.location);
        return {};
    }
    return onlyThingNamed(kind, name);
}

ThingRef Resolver::match(ValueKind kind, const Written &name, const Site &site)
{
    const QString id = name.collapsed();
    if (id.isEmpty())
        return {};
    const auto named = namesakes(kind, id);
    if (named.empty()) {
        const ThingRef found = keywordOrPrototype(name);
        if (found || id.contains(u'/'))
            return found ? found : thing(kind, name, {}, site);
        reportMissingThing(kind, name, {});
        return {};
    }
    const auto nearby = m_names.of(site.location).items.constFind(id);
    refer(kind, name, nearby != m_names.of(site.location).items.cend() ? nearby->span : named.front()->span);
    return ThingRef::named(m_story.things[named.front()->id].symbol);
}

ThingRef Resolver::thingIn(LocationId location, ValueKind kind, const Written &name)
{
    const Names::Members &members = m_names.of(location);
    const QString id = name.collapsed();
    ThingId found = kind == ValueKind::Hitbox ? ThingId{} : find(members.items, id, kind, name);
    if (!found && (kind == ValueKind::Hitbox || kind == ValueKind::Thing))
        found = find(members.hitboxes, id, kind, name);
    return found ? ThingRef::fixed(found) : ThingRef{};
}

ThingRef Resolver::keywordOrPrototype(const Written &name)
{
    const QString id = name.collapsed();
    if (id == u"self")
        return {.kind = ThingRef::Kind::Self};
    if (id == u"used")
        return {.kind = ThingRef::Kind::Used};
    const PrototypeId found = findPrototype(name);
    return found ? ThingRef::picked(found) : ThingRef{};
}

ThingRef Resolver::onlyThingNamed(ValueKind kind, const Written &name)
{
    const QString id = name.collapsed();
    const auto named = namesakes(kind, id);
    if (named.size() == 1) {
        refer(kind, name, named.front()->span);
        return ThingRef::fixed(named.front()->id);
    }
    if (named.empty())
        reportMissingThing(kind, name, {});
    else
        report(trimmed(name).span,
               Tr::tr("several things have the id '%1'; name the location too").arg(excerpt(id)));
    return {};
}

Resolver::Namesakes Resolver::namesakes(ValueKind kind, const QString &id)
{
    const std::pair key(id, static_cast<int>(kind));
    if (const auto known = m_namesakes.constFind(key); known != m_namesakes.cend())
        return *known;
    Namesakes &found = m_namesakes[key];
    if (const Declared<SymbolId> *symbol = lookUp(m_names.symbols, id)) {
        for (const Declared<ThingId> &namesake : m_names.namesakes[symbol->id]) {
            if (found.size() < 2 && isOfKind(m_story.things[namesake.id], kind))
                found.push_back(&namesake);
        }
    }
    return found;
}

void Resolver::reportMissingThing(ValueKind kind, const Written &name, LocationId location)
{
    const QString id = name.collapsed();
    const QString quoted = excerpt(id);
    QString message = kind == ValueKind::Hitbox   ? Tr::tr("there is no hitbox '%1'").arg(quoted)
                      : kind == ValueKind::Walker ? Tr::tr("there is no character '%1'").arg(quoted)
                      : kind == ValueKind::Thing  ? Tr::tr("there is no thing '%1'").arg(quoted)
                                                  : Tr::tr("there is no item '%1'").arg(quoted);
    if (location)
        message = Tr::tr("%1 in the location '%2'").arg(message, idOf(location));

    const Namesakes ofThatKind = namesakes(kind, id);
    const Namesakes ofAnyKind = namesakes(ValueKind::Thing, id);
    if (!ofThatKind.empty() && m_story.things[ofThatKind.front()->id].location)
        message = withHome(message, m_story.things[ofThatKind.front()->id].location);
    else if (!ofAnyKind.empty())
        message = withKind(message, m_story.things[ofAnyKind.front()->id].kind);
    else
        message = Suggester(thingsNear(id, kind, location)).amend(message, id);
    report(trimmed(name).span, message);
}

QStringList Resolver::thingsNear(const QString &miss, ValueKind kind, LocationId location)
{
    QStringList near{nearest(m_names.prototypes, miss)};
    if (!location) {
        if (const QString symbol = nearest(m_names.symbols, miss); !namesakes(kind, symbol).empty())
            near += symbol;
        return near;
    }
    if (kind != ValueKind::Hitbox)
        near += nearest(m_names.of(location).items, miss);
    if (kind == ValueKind::Hitbox || kind == ValueKind::Thing)
        near += nearest(m_names.of(location).hitboxes, miss);
    return near;
}

const Thing *Resolver::definitionOf(const ThingRef &thing, const Site &site) const
{
    if (thing.thing)
        return &m_story.things[thing.thing];
    if (thing.prototype)
        return &m_story.prototypes[thing.prototype].model;
    return thing.kind == ThingRef::Kind::Self ? site.self : nullptr;
}

} // namespace latchkey
