#pragma once

#include "format/script/statement.h"

#include <span>

/// How the vocabulary is spelled in a script. The reader, the writer and the edits all go by this.
namespace latchkey::script {

/// A word that begins an element.
struct Keyword
{
    QLatin1StringView word;
    Tag tag = Tag::Unknown;
    Tag container = Tag::Unknown; ///< The one that the word implies, if any.
    QLatin1StringView id;         ///< Set if the word stands for the id too, as `view` does.
};

[[nodiscard]] const std::vector<Keyword> &keywordsIn(Tag parent);
/// In any letter case. Null if there is none.
[[nodiscard]] const Keyword *findKeyword(QStringView word, Tag parent);
/// The shortest spelling of \a node in the element or container \a parent.
[[nodiscard]] Keyword keywordOf(const Node &node, Tag parent);

[[nodiscard]] bool isImplied(Tag container);
/// Whether \a node is such a container, and has no attributes for which it must be spelled out.
[[nodiscard]] bool isLeftOut(const Node &node);
/// Whether a person gives each attribute a line in the block, rather than all after the keyword.
[[nodiscard]] bool listsAttributes(Tag tag);

/// A value that follows the keyword without a name.
struct Slot
{
    QLatin1StringView attribute; ///< Empty for the element's text.
    bool required = false;
};

[[nodiscard]] std::span<const Slot> slotsOf(const Keyword &keyword);

/// A value in a statement, and what it is for.
struct Field
{
    QLatin1StringView attribute;    ///< Empty for the element's text.
    const Argument *name = nullptr; ///< Null in a slot.
    const Argument *value = nullptr;
};

struct Fields
{
    std::vector<Field> found;
    const Argument *surplus = nullptr; ///< The first argument that is neither in a slot nor in a pair.
};

/// Reads what follows a keyword: the values of \a places, then attributes with theirs.
[[nodiscard]] Fields headFields(std::span<const Argument> arguments, std::span<const Slot> places, Tag tag);

/// Reads \a line, in the block of an element \a tag, as attributes with their values. Nothing if it is not
/// that.
[[nodiscard]] std::optional<Fields> lineFields(const Statement &line, Tag tag);

/// \a value as one argument of an element \a tag: a word where that is safe and \a kind is no text, else a
/// quote.
[[nodiscard]] QString spelled(const QString &value, ValueKind kind, Tag tag);

} // namespace latchkey::script
