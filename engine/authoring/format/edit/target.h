#pragma once

#include "format/edit/page.h"

namespace latchkey::edit {

/// An element of a document with its ancestors, which tell how it is written and whose text it is.
class Target
{
public:
    /// Fails if \a node is no part of \a document, or has no text of its own there.
    [[nodiscard]] static Result<Target> find(const Document &document, const Node &node);

    [[nodiscard]] const Sources &sources() const { return m_document->sources; }
    [[nodiscard]] const Node &node() const { return *m_path.back(); }
    [[nodiscard]] bool isRoot() const { return m_path.size() == 1; }
    [[nodiscard]] Target parent() const;
    [[nodiscard]] Target child(const Node &child) const;
    /// Among its parent's children.
    [[nodiscard]] int position() const;

    [[nodiscard]] bool isScript() const;
    /// Whether its children are written in the script syntax, as those of a `<script>` may be.
    [[nodiscard]] bool holdsScript() const;
    /// Whether it is a container that a script leaves out.
    [[nodiscard]] bool isImplied() const;
    /// Whether it is written in a base, and not in the element that has it.
    [[nodiscard]] bool isInherited() const;

    [[nodiscard]] Page page() const { return {sources(), node().span.file, isScript()}; }

    /// \a text as it must stand at \a offset of its source, which differs for a script inside XML.
    [[nodiscard]] QString embedded(const QString &text, int offset) const;

private:
    const Document *m_document = nullptr;
    std::vector<const Node *> m_path;
};

/// Where a new child goes among those that have text of their own in the parent.
struct Gap
{
    const Node *before = nullptr;
    const Node *after = nullptr;
};

[[nodiscard]] bool contains(Span outer, Span inner);

/// \a text as it must stand at \a offset in the XML \a content of an element, be that in CDATA or not.
[[nodiscard]] QString escapedAt(const Sources &sources, Span content, int offset, QString text);

} // namespace latchkey::edit
