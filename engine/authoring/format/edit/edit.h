#pragma once

#include "format/tree/document.h"
#include "media/files/result.h"

/// Changes to a story, as the least text to replace in its XML or script sources.
///
/// A node that is passed by reference must be part of the document's own trees. The document is not changed:
/// apply the replacements to the texts and read the story again. An edit fails, with a sentence for the user,
/// where it cannot be made in the object itself, such as removing what a script's object inherits.
namespace latchkey::edit {

struct Replacement
{
    Span span; ///< The file and the range; empty for an insertion.
    QString text;

    bool operator==(const Replacement &) const = default;
};

/// In the order of files and offsets, and never overlapping. None if nothing would change.
using Replacements = std::vector<Replacement>;

struct Setting
{
    QString name;
    QString value;
};

/// In a script, a value that comes from a base or a `$variable` is overridden in the object itself.
[[nodiscard]] Result<Replacements> setAttributes(const Document &document, const Node &node,
                                                 const std::vector<Setting> &settings);
[[nodiscard]] Result<Replacements> setAttribute(const Document &document, const Node &node,
                                                const QString &name, const QString &value);
[[nodiscard]] Result<Replacements> removeAttribute(const Document &document, const Node &node,
                                                   const QString &name);

[[nodiscard]] Result<Replacements> setText(const Document &document, const Node &node, const QString &text);

/// Adds \a child, a tree made by hand as for writeXml(), before the child of \a parent at \a position, or
/// last.
///
/// If the child belongs in a container, as a hitbox does, \a parent may be the container's own parent. Then
/// \a position counts through Node::inside(), and a missing container is made.
[[nodiscard]] Result<Replacements> insertChild(const Document &document, const Node &parent,
                                               const Node &child, std::optional<int> position = std::nullopt);

/// Takes the element's lines with it. Comments before it stay.
[[nodiscard]] Result<Replacements> removeElement(const Document &document, const Node &node);

/// The same for several elements, none of which lies in another.
[[nodiscard]] Result<Replacements> removeElements(const Document &document,
                                                  const std::vector<const Node *> &nodes);

/// Puts \a siblings into the order in which they are given, by exchanging their texts with their comments.
[[nodiscard]] Result<Replacements> reorderElements(const Document &document,
                                                   const std::vector<const Node *> &siblings);

/// Several sets of replacements for one version of a document, as one.
[[nodiscard]] Result<Replacements> joined(const Document &document,
                                          const std::vector<Result<Replacements>> &parts);

/// Writes \a name at each of \a places, which are spans from the tree or the CrossReference, escaped and
/// quoted for where each stands: in an attribute, a text, an event's tags, an expression or a prototype's
/// script. A place may be listed more than once.
[[nodiscard]] Result<Replacements> replaceName(const Document &document, const std::vector<Span> &places,
                                               const QString &name);

/// The same for any part of a value, such as some words of a text. \a text is taken as it is, also in an
/// expression.
[[nodiscard]] Result<Replacements> replaceText(const Document &document, const std::vector<Span> &places,
                                               const QString &text);

/// \a name as it must stand from \a begin to \a end of \a expression: bare, or inside a text such as that of
/// has('key').
[[nodiscard]] Result<QString> nameInExpression(QStringView expression, qsizetype begin, qsizetype end,
                                               const QString &name);

/// The text of the source \a file after those of \a replacements that are about it.
[[nodiscard]] QString applied(const Sources &sources, int file, const Replacements &replacements);

} // namespace latchkey::edit
