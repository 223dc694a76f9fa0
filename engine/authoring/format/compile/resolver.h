#pragma once

#include "format/compile/names.h"
#include "format/tree/diagnostic.h"
#include "format/tree/node.h"
#include "format/tree/suggester.h"
#include "model/story.h"

namespace latchkey {

/// Where in a story a name stands, which decides what it means.
struct Site
{
    LocationId location;
    /// The thing or prototype whose text or method this is. Its states read like variables.
    const Thing *self = nullptr;
    /// The local variables of the enclosing blocks, the innermost last.
    std::vector<const NameTable<VariableId> *> locals;
    /// The whole expression, if it was probably meant as a text. Otherwise null.
    const Written *bareText = nullptr;
};

/// Resolves names to what the story defines. An undefined name gives nothing, after an error. A blank name
/// gives nothing, without an error.
///
/// Its parts lie in resolver.cpp, thingnames.cpp, valuenames.cpp and walkingnames.cpp.
class Resolver
{
public:
    Resolver(const Story &story, const Names &names, const Sources &sources, Diagnostics &diagnostics,
             CrossReference &crossReference);

    [[nodiscard]] LocationId location(const Written &name);
    /// \a kind is Hitbox, Item or Thing. The name may be `self`, `used`, a prototype or "location/id".
    [[nodiscard]] ThingRef thing(ValueKind kind, const Written &name, const Written &location,
                                 const Site &site);
    /// For a name that is tested against given things, and so means every thing of that id.
    /// \a kind is CarriedItem or Thing.
    [[nodiscard]] ThingRef match(ValueKind kind, const Written &name, const Site &site);
    /// A character with a location, or `self`.
    [[nodiscard]] ThingRef walker(const Written &name);
    /// Whether \a name is `hero`, in a story that has a hero and nothing else of that id.
    [[nodiscard]] bool meansHero(const Written &name);
    /// Nothing also if \a location is absent.
    [[nodiscard]] std::optional<Entrance> entrance(const Written &name, LocationId location);
    /// The number of a layer of \a location, which \a name gives or names.
    [[nodiscard]] std::optional<double> layer(const Written &name, LocationId location);
    /// The thing whose flag or property \a member is meant. For `active`, a floor, obstacle or zone comes
    /// before another thing of the same id.
    [[nodiscard]] ThingRef owner(const Written &name, QStringView member, const Site &site);

    /// An event of the location \a scope, else of the story.
    [[nodiscard]] BodyId event(const Written &name, LocationId scope);
    [[nodiscard]] PrototypeId prototype(const Written &name);
    [[nodiscard]] SheetId sheet(const Written &name);
    [[nodiscard]] GroupId group(const Written &name);
    [[nodiscard]] TextTableId textTable(const Written &name);
    [[nodiscard]] VerbId verb(const Written &name);

    /// A variable, a state of `self`, "thing.state", "tegs.id" or a built-in value.
    [[nodiscard]] std::optional<Expression> value(const Written &name, const Site &site);
    /// A flag or a property of \a thing.
    [[nodiscard]] std::optional<Expression> member(const ThingRef &thing, const Written &name,
                                                   const Site &site);
    /// Warns if \a reader gives the id of a location or of the hero, and \a text is none that it can give.
    void checkComparedId(Operator reader, const Written &text);
    /// The thing or the prototype's model that \a thing refers to. Null if that is known only in play.
    [[nodiscard]] const Thing *definitionOf(const ThingRef &thing, const Site &site) const;
    /// The characters of \a whole from \a begin to \a end, with their own span.
    [[nodiscard]] Written part(const Written &whole, qsizetype begin, qsizetype end) const;

    void report(Span span, const QString &message);
    /// Whether what is reported from now on counts as a warning only.
    void setLenient(bool lenient) { m_lenient = lenient; }

private:
    using Namesakes = std::vector<const Declared<ThingId> *>;

    template <typename Id>
    static const Declared<Id> *lookUp(const NameTable<Id> &table, const QString &key);
    template <typename Id>
    Id find(const NameTable<Id> &table, const QString &key, ValueKind kind, const Written &name);
    template <typename Id>
    Id require(const NameTable<Id> &table, ValueKind kind, const Written &name, const char *complaint);
    template <typename Id>
    const Suggester &suggester(const NameTable<Id> &table);
    template <typename Id>
    QString nearest(const NameTable<Id> &table, const QString &miss)
    {
        return table.isEmpty() ? QString() : suggester(table).nearest(miss);
    }

    // Candidates for "did you mean": the nearest name from each table that the unknown name could be in.
    [[nodiscard]] QStringList thingsNear(const QString &miss, ValueKind kind, LocationId location);
    [[nodiscard]] QStringList variablesNear(const QString &miss, const Site &site);
    [[nodiscard]] QStringList statesNear(const QString &miss, const Thing *thing);
    [[nodiscard]] LocationId homeOfEvent(const QString &id);
    [[nodiscard]] QString withHome(const QString &message, LocationId home) const;
    [[nodiscard]] QString idOf(LocationId location) const;

    [[nodiscard]] ThingRef thingIn(LocationId location, ValueKind kind, const Written &name);
    /// Reports no error if there is no such shape.
    [[nodiscard]] ThingId findShape(const Written &name, LocationId here);
    [[nodiscard]] PrototypeId findPrototype(const Written &name);
    [[nodiscard]] ThingRef keywordOrPrototype(const Written &name);
    [[nodiscard]] ThingRef onlyThingNamed(ValueKind kind, const Written &name);
    /// The first two things of that kind and id, which is enough to tell whether the id is ambiguous.
    [[nodiscard]] Namesakes namesakes(ValueKind kind, const QString &id);
    void reportMissingThing(ValueKind kind, const Written &name, LocationId location);
    [[nodiscard]] std::optional<Expression> plainValue(const Written &name, const Site &site);
    [[nodiscard]] std::optional<Expression> teg(const Written &name, const Thing &owner);
    [[nodiscard]] PropertyId declaredState(const Thing &thing, const QString &id) const;
    [[nodiscard]] Written trimmed(const Written &name) const;
    void refer(ValueKind kind, const Written &name, Span definition);

    const Story &m_story;
    const Names &m_names;
    const Sources &m_sources;
    Diagnostics &m_diagnostics;
    CrossReference &m_crossReference;
    SuggesterCache<const void *> m_suggesters;             ///< By the address of a NameTable.
    QHash<std::pair<QString, int>, Namesakes> m_namesakes; ///< By id and kind, as thousands can share one.
    std::optional<QHash<QString, LocationId>> m_eventHomes;
    std::optional<QMultiHash<QString, LocationId>> m_shapeHomes;
    bool m_lenient = false;
};

/// An accented letter has two spellings that look the same, and systems differ in which they write.
template <typename Id>
const Declared<Id> *Resolver::lookUp(const NameTable<Id> &table, const QString &key)
{
    auto found = table.constFind(key);
    for (const auto form : {QString::NormalizationForm_C, QString::NormalizationForm_D}) {
        if (found == table.cend() && !table.isEmpty())
            found = table.constFind(key.normalized(form));
    }
    return found == table.cend() ? nullptr : &*found;
}

template <typename Id>
Id Resolver::find(const NameTable<Id> &table, const QString &key, ValueKind kind, const Written &name)
{
    const Declared<Id> *found = lookUp(table, key);
    if (!found)
        return {};
    refer(kind, name, found->span);
    return found->id;
}

template <typename Id>
const Suggester &Resolver::suggester(const NameTable<Id> &table)
{
    return m_suggesters.get(&table, [&] {
        QStringList names;
        for (const Declared<Id> &declared : table)
            names += declared.name;
        return names;
    });
}

/// "object/ID" or "mob/ID", which tells the two apart where they share an id.
[[nodiscard]] QString qualifiedPrototypeId(const QString &id, bool isMob);

/// The flag that authors know by \a id, such as "open".
[[nodiscard]] std::optional<Flag> flagNamed(QStringView id);

} // namespace latchkey
