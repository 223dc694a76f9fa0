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

/// Is given what stands between a pattern's braces, and whether that is an operand of an operator.
using Filler = std::function<QString(QStringView placeholder, bool isOperand)>;

[[nodiscard]] QString fillIn(QStringView pattern, const Filler &filler);
/// The elements of a pattern in XML, with its texts and attributes filled in. The operators `&` and `<`
/// stand in it as they are.
[[nodiscard]] Nodes expand(const QString &pattern, const Filler &filler);

} // namespace latchkey::construct2
