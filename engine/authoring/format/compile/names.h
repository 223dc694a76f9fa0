#pragma once

#include "format/tree/source.h"
#include "format/tree/vocabulary.h"

#include <QHash>

namespace latchkey {

template <typename Id>
struct Declared
{
    Id id;
    QString name;
    Span span; ///< Of the id where it is defined.
};

/// The keys are ids; for variables and groups, folded to one letter case.
template <typename Id>
using NameTable = QHash<QString, Declared<Id>>;

/// What a story's ids stand for.
struct Names
{
    struct Members
    {
        NameTable<ThingId> hitboxes;
        NameTable<ThingId> items; ///< With the labels, or the characters.
        NameTable<BodyId> events;
        NameTable<ThingId> shapes;
        NameTable<Index<Entrance>> entrances;
        NameTable<Index<Layer>> layers;
    };

    NameTable<LocationId> locations;
    Table<Members, Location> members;
    Members everywhere; ///< Characters, and the events of the story itself.
    NameTable<SymbolId> symbols;
    Table<std::vector<Declared<ThingId>>, Symbol> namesakes; ///< The things that have each id.
    NameTable<PrototypeId> prototypes;
    Table<QHash<QString, QString>, Prototype> tegs;
    NameTable<SheetId> sheets;
    NameTable<GroupId> groups;
    NameTable<VariableId> globals;
    NameTable<TextTableId> textTables;
    NameTable<VerbId> verbs;
    NameTable<PropertyId> properties;

    [[nodiscard]] const Members &of(LocationId location) const
    {
        return location ? members[location] : everywhere;
    }
};

/// Where the sources use each definition and each file. Renaming, going to a definition, the lint and packing
/// read it.
struct CrossReference
{
    struct Reference
    {
        ValueKind kind = ValueKind::None;
        Span use;        ///< Of the id alone, where that can be told; otherwise of the whole value.
        Span definition; ///< Of the id. For a prototype with its own file, of its root element's name.
    };

    struct FileUse
    {
        ValueKind kind = ValueKind::Picture;
        QString name;
        Span span;
    };

    std::vector<Reference> references;
    std::vector<FileUse> files;
};

} // namespace latchkey
