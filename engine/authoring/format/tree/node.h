#pragma once

#include "format/tree/source.h"
#include "format/tree/vocabulary.h"

#include <QStringList>

namespace latchkey {

/// A text or an attribute's value: with its escapes resolved, and its white space as written.
struct Written
{
    QString value;
    Span span; ///< Inside the quotes or tags. Invalid if there is no such value.

    /// Trimmed, with each run of white space as one space.
    [[nodiscard]] QString collapsed() const;
    [[nodiscard]] bool isBlank() const;
    /// Nothing if it is not one.
    [[nodiscard]] std::optional<double> number() const;
    [[nodiscard]] std::optional<bool> flag() const;
};

struct Attribute
{
    QString name;
    Span nameSpan;
    Written value;
};

/// An element of a story, whichever syntax spelled it.
struct Node
{
    Tag tag = Tag::Unknown;
    QString name; ///< As written.
    Span nameSpan;
    Span span; ///< The whole element.
    std::vector<Attribute> attributes;
    /// In XML its span is all that lies between the tags, and invalid for `<empty/>`. In an element that
    /// takes no text, it is the first stray text, if there is any.
    Written text;
    std::vector<Node> children;
    QStringList commentsBefore;
    QStringList commentsInside; ///< After the last child.

    /// In any letter case. Blank, and with an invalid span, if it is absent.
    [[nodiscard]] const Written &attribute(QStringView attributeName) const;
    /// For an event without an `id`, its element's name.
    [[nodiscard]] Written id() const;
    /// The first with that tag, or null.
    [[nodiscard]] const Node *child(Tag wanted) const;
    /// The text of that child; blank if there is none.
    [[nodiscard]] const Written &childText(Tag wanted) const;
    /// What the children with the tag \a container hold, as far as it belongs there.
    [[nodiscard]] std::vector<const Node *> inside(Tag container) const;
};

/// Space, tab and line ends. A no-break space is the author's to keep.
[[nodiscard]] inline bool isWhiteSpace(QChar character)
{
    return character == u' ' || character == u'\t' || character == u'\n' || character == u'\r';
}

} // namespace latchkey
