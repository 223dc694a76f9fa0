#pragma once

#include "format/compile/names.h"
#include "format/tree/diagnostic.h"
#include "format/tree/node.h"
#include "format/tree/suggester.h"
#include "model/story.h"

#include <map>

namespace latchkey {

/// Where in a story a name stands, which decides what it means.
struct Site
{
    LocationId location;
    /// The thing or prototype whose text or method this is. Its states read like variables.
    const Thing *self = nullptr;
    /// The local variables of the enclosing blocks, the innermost last.
    std::vector<const NameTable<VariableId> *> locals;
};

/// Looks names up. For one that dangles it reports why, and gives nothing; for a blank one it only gives
/// nothing.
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
    /// Null where that is known only in play.
    [[nodiscard]] const Thing *definitionOf(const ThingRef &thing, const Site &site) const;
    /// The characters of \a whole from \a begin to \a end, with their own span.
    [[nodiscard]] Written part(const Written &whole, qsizetype begin, qsizetype end) const;

    void report(Span span, const QString &message);
    /// Whether what is reported from now on counts as a warning only.
    void setLenient(bool lenient) { m_lenient = lenient; }

private:
    using Bearers = std::vector<const Declared<ThingId> *>;

    template <typename Id>
    Id find(const NameTable<Id> &table, const QString &key, ValueKind kind, const Written &name);
    template <typename Id>
    Id require(const NameTable<Id> &table, ValueKind kind, const Written &name, const char *complaint);
    template <typename Id>
    const Suggester &suggester(const NameTable<Id> &table);

    [[nodiscard]] ThingRef thingIn(LocationId location, ValueKind kind, const Written &name);
    [[nodiscard]] ThingRef keywordOrPrototype(const Written &name);
    [[nodiscard]] ThingRef onlyBearer(ValueKind kind, const Written &name);
    /// The first two things of that kind and id.
    [[nodiscard]] Bearers bearers(ValueKind kind, const QString &id);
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
    std::map<const void *, Suggester> m_suggesters;    ///< By table, made at its first miss.
    QHash<std::pair<QString, int>, Bearers> m_bearers; ///< By id and kind, as thousands can share an id.
    bool m_lenient = false;
};

/// The flag that authors know by \a id, such as "open".
[[nodiscard]] std::optional<Flag> flagNamed(QStringView id);

} // namespace latchkey
