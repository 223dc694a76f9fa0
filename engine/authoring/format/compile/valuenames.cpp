#include "format/compile/resolver.h"

#include "format/tr.h"

#include <algorithm>
#include <span>

namespace latchkey {

using format::Tr;
using namespace Qt::StringLiterals;

namespace {

constexpr std::array<QStringView, 6> flagIds{u"visible", u"active",  u"open",
                                             u"taken",   u"removed", u"carried"};
constexpr std::array<QStringView, 9> measureIds{
    u"left", u"top", u"right", u"bottom", u"frameWidth", u"frameHeight", u"frameCount", u"pace", u"index"};

template <typename Enum>
std::optional<Enum> named(std::span<const QStringView> ids, QStringView id)
{
    const auto found = std::ranges::find(ids, id);
    return found == ids.end() ? std::nullopt : std::optional(static_cast<Enum>(found - ids.begin()));
}

const QHash<QString, Expression> &builtInValues()
{
    static const QHash<QString, Expression> values{
        {u"true"_s, Expression::of(1.0)},
        {u"false"_s, Expression::of(0.0)},
        {u"newline"_s, Expression::of(std::string("\n"))},
        {u"time"_s, {.op = Operator::Time}},
        {u"location"_s, {.op = Operator::Location, .type = Type::Text}},
        {u"hero"_s, {.op = Operator::Hero, .type = Type::Text}},
        {u"loopindex"_s, {.op = Operator::LoopIndex, .constant = std::string()}},
    };
    return values;
}

} // namespace

std::optional<Flag> flagNamed(QStringView id)
{
    return named<Flag>(flagIds, id);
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
    const ThingRef found = this->owner(owner, last.collapsed(), site);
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
    if (builtInValues().contains(folded) && (folded != u"hero" || !m_story.walkers.empty()))
        return builtInValues().value(folded);
    if (site.self && flagNamed(id))
        return member(self, name, site);

    QString message = Tr::tr("there is no variable '%1'").arg(excerpt(id));
    if (const Written *text = site.bareText) {
        const bool isXml = m_sources[text->span.file].path().endsWith(u".xml", Qt::CaseInsensitive);
        const QString example = (isXml ? u"'%1'"_s : u"\"'%1'\""_s).arg(excerpt(text->collapsed()));
        message = Tr::tr("%1; a text needs quotes of its own, as in %2").arg(message, example);
    }
    report(trimmed(name).span, Suggester(variablesNear(id, site)).amend(message, id));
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
    if (const auto measure = named<Measure>(measureIds, id); measure && !property)
        return Expression{.op = Operator::Measure, .measure = *measure, .thing = thing};
    if (id == u"location" && !property
        && (definition ? definition->walker.has_value() : !m_story.walkers.empty()))
        return Expression{.op = Operator::Home, .type = Type::Text, .thing = thing};
    if (id == u"attachedTo" && !property)
        return Expression{.op = Operator::Carrier, .type = Type::Text, .thing = thing};
    if (!property) {
        const QString message = Tr::tr("the thing has no state '%1'").arg(excerpt(id));
        report(name.span, Suggester(statesNear(id, definition)).amend(message, id));
        return std::nullopt;
    }
    refer(ValueKind::Plain, name, m_names.properties.value(id).span);
    const Type type = definition                         ? m_story.initialValue(*definition, property).type()
                      : property < Property::firstCustom ? defaultValue(property).type()
                                                         : Type::Either;
    return Expression{.op = Operator::Property, .type = type, .property = property, .thing = thing};
}

void Resolver::checkComparedId(Operator reader, const Written &text)
{
    const QString &id = text.value;
    if (id.isEmpty())
        return;
    if ((reader == Operator::Location || reader == Operator::Home) && !m_names.locations.contains(id)) {
        const QString message = Tr::tr("there is no location '%1'").arg(excerpt(id));
        m_diagnostics.warning(text.span, suggester(m_names.locations).amend(message, id));
    } else if (reader == Operator::Hero) {
        const NameTable<ThingId> &characters = m_names.everywhere.items;
        if (const ThingId named = characters.value(id).id; named && m_story.things[named].walker)
            return;
        const QString message = Tr::tr("there is no walker '%1'").arg(excerpt(id));
        m_diagnostics.warning(text.span, suggester(characters).amend(message, id));
    }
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

QStringList Resolver::variablesNear(const QString &miss, const Site &site)
{
    // Locals have no cached Suggester, so this limits the cost of each unknown name.
    constexpr qsizetype mostLocals = 100;
    QStringList near;
    for (const NameTable<VariableId> *locals : std::views::reverse(site.locals)) {
        for (auto local = locals->begin(); local != locals->end() && near.size() < mostLocals; ++local)
            near += local->name;
    }
    near << builtInValues().keys();
    if (m_story.walkers.empty())
        near.removeOne(u"hero"_s);
    near << nearest(m_names.globals, miss);
    return site.self ? near + statesNear(miss, site.self) : near;
}

/// Suggests only states that \a thing has, or any state if it is null.
QStringList Resolver::statesNear(const QString &miss, const Thing *thing)
{
    QStringList near;
    if (const QString state = nearest(m_names.properties, miss); !thing || declaredState(*thing, state))
        near += state;
    for (const QStringView flag : flagIds)
        near += flag.toString();
    return near;
}

} // namespace latchkey
