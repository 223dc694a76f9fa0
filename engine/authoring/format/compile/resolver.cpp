#include "format/compile/resolver.h"

#include "format/tr.h"

namespace latchkey {

using format::Tr;

QString qualifiedPrototypeId(const QString &id, bool isMob)
{
    return specOf(isMob ? Tag::Mob : Tag::Object).name + u'/' + id;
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

LocationId Resolver::location(const Written &name)
{
    return require(m_names.locations, ValueKind::Location, name,
                   QT_TRANSLATE_NOOP("latchkey::format", "there is no location '%1'"));
}

PrototypeId Resolver::prototype(const Written &name)
{
    if (const PrototypeId found = findPrototype(name))
        return found;
    return require(m_names.prototypes, ValueKind::Prototype, name,
                   QT_TRANSLATE_NOOP("latchkey::format", "there is no prototype '%1'"));
}

/// Reports an id that an object and a mob share, but not one that is missing.
PrototypeId Resolver::findPrototype(const Written &name)
{
    const NameTable<PrototypeId> &table = m_names.prototypes;
    const QString id = name.collapsed();
    for (const bool isMob : {false, true}) {
        if (!id.startsWith(qualifiedPrototypeId({}, isMob)))
            continue;
        const Written bare = part(name, name.value.indexOf(u'/') + 1, name.value.size());
        for (const QString &key : {id, bare.collapsed()}) {
            if (const Declared<PrototypeId> *found = lookUp(table, key);
                found && m_story.prototypes[found->id].isMob == isMob) {
                refer(ValueKind::Prototype, bare, found->span);
                return found->id;
            }
        }
    }
    const PrototypeId found = find(table, id, ValueKind::Prototype, name);
    if (found && lookUp(table, qualifiedPrototypeId(id, true))) {
        report(trimmed(name).span,
               Tr::tr("both an object and a mob have the id '%1'; write 'object/%1' or 'mob/%1'")
                   .arg(excerpt(id)));
    }
    return found;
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
    if (id.isEmpty())
        return {};
    const NameTable<BodyId> &own = m_names.of(scope).events;
    const NameTable<BodyId> &shared = m_names.everywhere.events;
    for (const NameTable<BodyId> *events : {&own, &shared}) {
        if (const BodyId found = find(*events, id, ValueKind::Event, name))
            return found;
    }
    const QString message = scope ? Tr::tr("the location has no event '%1'").arg(excerpt(id))
                                  : Tr::tr("the story's own events have no '%1'").arg(excerpt(id));
    const QString amended = Suggester({nearest(own, id), nearest(shared, id)}).amend(message, id);
    report(trimmed(name).span, amended == message ? withHome(message, homeOfEvent(id)) : amended);
    return {};
}

/// The first location that has an event of that id, if any does.
LocationId Resolver::homeOfEvent(const QString &id)
{
    if (!m_eventHomes) {
        m_eventHomes.emplace();
        for (const LocationId location : std::views::reverse(m_story.locations.ids())) {
            for (const Declared<BodyId> &event : m_names.members[location].events)
                m_eventHomes->insert(event.name, location);
        }
    }
    return m_eventHomes->value(id);
}

QString Resolver::idOf(LocationId location) const
{
    return QString::fromStdString(m_story.locations[location].id);
}

QString Resolver::withHome(const QString &message, LocationId home) const
{
    return home ? Tr::tr("%1; it is defined in '%2'").arg(message, idOf(home)) : message;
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
