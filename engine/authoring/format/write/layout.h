#pragma once

#include "format/tree/node.h"

namespace latchkey {

/// How lines are indented.
struct Layout
{
    QString margin;
    QString step;

    [[nodiscard]] Layout inner() const { return {margin + step, step}; }
};

/// Without the white space around it.
[[nodiscard]] QStringView trimmed(QStringView text);

/// Whether the white space inside \a text, of that \a kind, can matter: it does in an expression's quotes.
[[nodiscard]] bool isSpacingSignificant(QStringView text, ValueKind kind);

/// An element's \a text with its line breaks kept, and each line after the first at \a margin, where that
/// changes nothing.
[[nodiscard]] QString reindented(QStringView text, ValueKind kind, const QString &margin);

/// Whether \a node is a `script` whose text has not been read into children.
[[nodiscard]] bool hasUnreadScript(const Node &node);

/// For each child of \a parent, whether a story passes over it: an unknown, misplaced or repeated one.
[[nodiscard]] std::vector<bool> ignoredChildren(const Node &parent);

} // namespace latchkey
