#pragma once

#include <QtXml/QDomDocument>

#include <vector>

namespace latchkey::dom {

/// A snapshot, so that children can be removed while it is iterated.
[[nodiscard]] std::vector<QDomNode> childrenOf(const QDomNode &parent);

/// Replaces all that \a element holds, except its comments.
void setText(QDomElement element, const QString &text);

/// The first child element of that name, which is appended if there is none.
[[nodiscard]] QDomElement childOrNew(QDomElement parent, const QString &name);

} // namespace latchkey::dom
