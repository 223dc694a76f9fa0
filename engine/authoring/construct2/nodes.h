#pragma once

#include "format/tree/node.h"

#include <functional>

namespace latchkey::construct2 {

using Nodes = std::vector<Node>;

/// Leaves out the attributes whose values are empty.
[[nodiscard]] Node element(Tag tag, std::initializer_list<std::pair<QStringView, QString>> attributes = {},
                           Nodes children = {});
[[nodiscard]] Node textElement(Tag tag, const QString &text);
/// Does nothing if \a value is empty.
void setAttribute(Node &node, QStringView name, const QString &value);
void append(Nodes &nodes, Nodes more);
/// Adds \a children in an element of their own, if there are any.
void addContainer(Node &parent, Tag container, Nodes children);

/// Returns the text for a placeholder. It receives what stands between the braces, and whether the
/// placeholder is an operand of an operator.
using Filler = std::function<QString(QStringView placeholder, bool isOperand)>;

[[nodiscard]] QString fillIn(QStringView pattern, const Filler &filler);
/// Parses an XML pattern, and fills in the placeholders in its texts and attributes. The operators `&` and
/// `<` need no escaping in the pattern.
[[nodiscard]] Nodes expand(const QString &pattern, const Filler &filler);

} // namespace latchkey::construct2
