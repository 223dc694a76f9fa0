#pragma once

#include "editor/project/address.h"

namespace latchkey::editor {

/// One value of an element: an attribute, the text of a child such as `name`, or else its own text.
struct Field
{
    Address owner;
    QString attribute;
    Tag child = Tag::Unknown;

    [[nodiscard]] QString name() const;
    [[nodiscard]] const ValueSpec &spec() const;
    /// \a node is the owner.
    [[nodiscard]] const Written &valueIn(const Node &node) const;

    bool operator==(const Field &) const = default;
};

/// Names of attributes, each with its value.
using Values = QList<std::pair<QString, QString>>;

/// Makes a node that is not yet part of any story.
[[nodiscard]] Node draft(Tag tag, const Values &attributes = {}, const QString &text = {});

} // namespace latchkey::editor
