#include "format/compile/resolver.h"

#include "format/tr.h"

#include <algorithm>

namespace latchkey {

using format::Tr;
using namespace Qt::StringLiterals;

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
    default:
        return true;
    }
}

std::optional<Expression> builtInValue(const QString &name)
{
    static const QHash<QString, Expression> values{
        {u"true"_s, Expression::of(1.0)},
        {u"false"_s, Expression::of(0.0)},
        {u"newline"_s, Expression::of(std::string("\n"))},
        {u"time"_s, {.op = Operator::Time}},
        {u"location"_s, {.op = Operator::Location, .type = Type::Text}},
        {u"loopindex"_s, {.op = Operator::LoopIndex, .constant = std::string()}},
    };
    const auto found = values.constFind(name);
    return found == values.cend() ? std::nullopt : std::optional(*found);
}

std::optional<Measure> measureNamed(QStringView id)
{
    constexpr std::array<QStringView, 9> ids{u"left",       u"top",        u"right",
                                             u"bottom",     u"frameWidth", u"frameHeight",
                                             u"frameCount", u"pace",       u"index"};
    const auto *found = std::ranges::find(ids, id);
    return found == ids.end() ? std::nullopt : std::optional(static_cast<Measure>(found - ids.begin()));
}

} // namespace

std::optional<Flag> flagNamed(QStringView id)
{
    constexpr std::array<QStringView, 6> ids{u"visible", u"active",  u"open",
                                             u"taken",   u"removed", u"carried"};
    const auto *found = std::ranges::find(ids, id);
    return found == ids.end() ? std::nullopt : std::optional(static_cast<Flag>(found - ids.begin()));
}

Resolver::Resolver(const Story &story, const Names &names, const Sources &sources, Diagnostics &diagnostics,
                   CrossReference &crossReference)
    : m_story(story)
    , m_names(names)
    , m_sources(sources)
    , m_diagnostics(diagnostics)
    , m_crossReference(crossReference)
{}

template <typename Id>
Id Resolver::find(const NameTable<Id> &table, const QString &key, ValueKind kind, const Written &name)
{
    const auto found = table.constFind(key);
    if (found == table.cend())
        return {};
    refer(kind, name, found->span);
    return found->id;
}

template <typename Id>
Id Resolver::require(const NameTable<Id> &table, ValueKind kind, const Written &name, const char *complaint)
{
    const QString id = name.collapsed();
    if (id.isEmpty())
        return {};
    const Id found = find(table, kind == ValueKind::Group ? id.toCaseFolded() : id, kind, name);
    if (!found)
        report(trimmed(name).span, suggester(table).amend(Tr::tr(complaint).arg(excerpt(id)), id));
    return found;
}

template <typename Id>
const Suggester &Resolver::suggester(const NameTable<Id> &table)
{
    const auto [entry, isNew] = m_suggesters.try_emplace(&table);
    if (isNew) {
        QStringList names;
        for (const Declared<Id> &declared : table)
            names += declared.name;
        entry->second = Suggester(names);
    }
    return entry->second;
}

LocationId Resolver::location(const Written &name)
{
    return require(m_names.locations, ValueKind::Location, name,
                   QT_TRANSLATE_NOOP("latchkey::format", "there is no location '%1'"));
}

PrototypeId Resolver::prototype(const Written &name)
{
    return require(m_names.prototypes, ValueKind::Prototype, name,
                   QT_TRANSLATE_NOOP("latchkey::format", "there is no prototype '%1'"));
}

SheetId Resolver::sheet(const Written &name)
{
    return require(m_names.sheets, ValueKind::Sheet, name,
                   QT_TRANSLATE_NOOP("latchkey::format", "there is no sheet '%1'"));
}

GroupId Resolver::group(const Written &name)
{
    return require(m_names.groups, ValueKind::Group, name,
                   QT_TRANSLATE_NOOP("latchkey::format", "there is no group '%1'"));
}

TextTableId Resolver::textTable(const Written &name)
{
    return require(m_names.textTables, ValueKind::Plain, name,
                   QT_TRANSLATE_NOOP("latchkey::format", "there is no table '%1'"));
}

VerbId Resolver::verb(const Written &name)
{
    return require(m_names.verbs, ValueKind::Verb, name,
                   QT_TRANSLATE_NOOP("latchkey::format", "there is no verb '%1'"));
}

BodyId Resolver::event(const Written &name, LocationId scope)
{
    const QString id = name.collapsed();
    const NameTable<BodyId> &own = m_names.of(scope).events;
    const bool ofTheStory = !own.contains(id) && m_names.everywhere.events.contains(id);
    return require(ofTheStory ? m_names.everywhere.events : own, ValueKind::Event, name,
                   scope ? QT_TRANSLATE_NOOP("latchkey::format", "the location has no event '%1'")
                         : QT_TRANSLATE_NOOP("latchkey::format", "the story's own events have no '%1'"));
}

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
    return onlyBearer(kind, name);
}

ThingRef Resolver::match(ValueKind kind, const Written &name, const Site &site)
{
    const QString id = name.collapsed();
    if (id.isEmpty())
        return {};
    const auto named = bearers(kind, id);
    if (named.empty()) {
        const ThingRef found = keywordOrPrototype(name);
        if (found || id.contains(u'/'))
            return found ? found : thing(kind, name, {}, site);
        reportMissingThing(kind, name, {});
        return {};
    }
    const auto nearby = m_names.of(site.location).items.constFind(id);
    refer(kind, name, nearby != m_names.of(site.location).items.cend() ? nearby->span : named.front()->span);
    return ThingRef::named(m_names.symbols.value(id).id);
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
    const PrototypeId found = find(m_names.prototypes, id, ValueKind::Prototype, name);
    return found ? ThingRef::picked(found) : ThingRef{};
}

ThingRef Resolver::onlyBearer(ValueKind kind, const Written &name)
{
    const QString id = name.collapsed();
    const auto named = bearers(kind, id);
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

Resolver::Bearers Resolver::bearers(ValueKind kind, const QString &id)
{
    const std::pair key(id, static_cast<int>(kind));
    if (const auto known = m_bearers.constFind(key); known != m_bearers.cend())
        return *known;
    Bearers &found = m_bearers[key];
    if (const auto symbol = m_names.symbols.constFind(id); symbol != m_names.symbols.cend()) {
        for (const Declared<ThingId> &bearer : m_names.bearers[symbol->id]) {
            if (found.size() < 2 && isOfKind(m_story.things[bearer.id], kind))
                found.push_back(&bearer);
        }
    }
    return found;
}

void Resolver::reportMissingThing(ValueKind kind, const Written &name, LocationId location)
{
    const QString id = name.collapsed();
    const QString quoted = excerpt(id);
    QString message = kind == ValueKind::Hitbox  ? Tr::tr("there is no hitbox '%1'").arg(quoted)
                      : kind == ValueKind::Thing ? Tr::tr("there is no thing '%1'").arg(quoted)
                                                 : Tr::tr("there is no item '%1'").arg(quoted);
    const auto idOf = [this](LocationId place) {
        return QString::fromStdString(m_story.locations[place].id);
    };
    if (location)
        message = Tr::tr("%1 in the location '%2'").arg(message, idOf(location));

    if (const auto elsewhere = bearers(kind, id);
        !elsewhere.empty() && m_story.things[elsewhere[0]->id].location) {
        message =
            Tr::tr("%1; it is defined in '%2'").arg(message, idOf(m_story.things[elsewhere[0]->id].location));
    } else if (location) {
        const Names::Members &members = m_names.of(location);
        message = suggester(kind == ValueKind::Hitbox ? members.hitboxes : members.items).amend(message, id);
    } else {
        message = suggester(m_names.symbols).amend(message, id);
    }
    report(trimmed(name).span, message);
}

std::optional<Expression> Resolver::value(const Written &name, const Site &site)
{
    if (name.isBlank())
        return std::nullopt;
    const qsizetype dot = name.value.lastIndexOf(u'.');
    const Written owner = part(name, 0, std::max<qsizetype>(dot, 0));
    if (owner.isBlank() || m_names.globals.contains(name.collapsed().toCaseFolded()))
        return plainValue(name, site);
    const Written last = part(name, dot + 1, name.value.size());
    if (owner.collapsed() == u"tegs" && site.self && site.self->prototype)
        return teg(last, *site.self);
    const ThingRef found = thing(ValueKind::Thing, owner, {}, site);
    return found ? member(found, last, site) : std::nullopt;
}

std::optional<Expression> Resolver::plainValue(const Written &name, const Site &site)
{
    const QString id = name.collapsed();
    const QString folded = id.toCaseFolded();
    const ThingRef self{.kind = ThingRef::Kind::Self};
    VariableId variable;
    for (const NameTable<VariableId> *locals : std::views::reverse(site.locals))
        variable = variable ? variable : find(*locals, folded, ValueKind::Variable, name);
    const PropertyId state = site.self ? declaredState(*site.self, id) : PropertyId{};
    if (!variable && state && (state >= Property::firstCustom || !m_names.globals.contains(folded)))
        return member(self, name, site);
    variable = variable ? variable : find(m_names.globals, folded, ValueKind::Variable, name);
    if (variable)
        return Expression{.op = Operator::Variable,
                          .type = m_story.variables[variable].initial.type(),
                          .variable = variable};
    if (std::optional<Expression> builtIn = builtInValue(folded))
        return builtIn;
    if (site.self && flagNamed(id))
        return member(self, name, site);

    const QString message = Tr::tr("there is no variable '%1'").arg(excerpt(id));
    const QString amended = suggester(m_names.globals).amend(message, id);
    report(trimmed(name).span,
           site.self && amended == message ? suggester(m_names.properties).amend(message, id) : amended);
    return std::nullopt;
}

std::optional<Expression> Resolver::teg(const Written &name, const Thing &owner)
{
    const QHash<QString, QString> &tegs = m_names.tegs[owner.prototype];
    const QString id = name.collapsed();
    if (tegs.contains(id))
        return Expression::of(tegs.value(id).toStdString());
    report(name.span, Suggester(tegs.keys()).amend(Tr::tr("there is no teg '%1'").arg(excerpt(id)), id));
    return std::nullopt;
}

std::optional<Expression> Resolver::member(const ThingRef &thing, const Written &name, const Site &site)
{
    const QString id = name.collapsed();
    if (const std::optional<Flag> flag = flagNamed(id))
        return Expression{.op = Operator::Flag, .flag = *flag, .thing = thing};

    const Thing *definition = definitionOf(thing, site);
    const PropertyId property = definition ? declaredState(*definition, id) : m_names.properties.value(id).id;
    if (const std::optional<Measure> measure = measureNamed(id); measure && !property)
        return Expression{.op = Operator::Measure, .measure = *measure, .thing = thing};
    if (!property) {
        const QString message = Tr::tr("the thing has no state '%1'").arg(excerpt(id));
        report(name.span, suggester(m_names.properties).amend(message, id));
        return std::nullopt;
    }
    const Type type = definition                         ? m_story.initialValue(*definition, property).type()
                      : property < Property::firstCustom ? defaultValue(property).type()
                                                         : Type::Either;
    return Expression{.op = Operator::Property, .type = type, .property = property, .thing = thing};
}

PropertyId Resolver::declaredState(const Thing &thing, const QString &id) const
{
    const PropertyId property = m_names.properties.value(id).id;
    const bool declared =
        property
        && (property < Property::firstCustom || thing.property(property)
            || (thing.prototype && m_story.prototypes[thing.prototype].model.property(property)));
    return declared ? property : PropertyId{};
}

const Thing *Resolver::definitionOf(const ThingRef &thing, const Site &site) const
{
    if (thing.thing)
        return &m_story.things[thing.thing];
    if (thing.prototype)
        return &m_story.prototypes[thing.prototype].model;
    return thing.kind == ThingRef::Kind::Self ? site.self : nullptr;
}

Written Resolver::part(const Written &whole, qsizetype begin, qsizetype end) const
{
    return {whole.value.mid(begin, end - begin), m_sources.within(whole.span, whole.value, begin, end)};
}

Written Resolver::trimmed(const Written &name) const
{
    const QStringView core = QStringView(name.value).trimmed();
    if (core.size() == name.value.size() && core.size() == name.span.length())
        return name;
    const qsizetype begin = core.data() - name.value.constData();
    return part(name, begin, begin + core.size());
}

void Resolver::refer(ValueKind kind, const Written &name, Span definition)
{
    if (definition.isValid())
        m_crossReference.references.push_back({kind, trimmed(name).span, definition});
}

void Resolver::report(Span span, const QString &message)
{
    if (m_lenient)
        m_diagnostics.warning(span, message);
    else
        m_diagnostics.error(span, message);
}

} // namespace latchkey
