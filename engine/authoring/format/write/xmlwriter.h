#pragma once

#include "format/write/layout.h"

namespace latchkey {

/// \a node as XML that a person would have written, with its comments; indented by tabs, with line feeds.
/// A story or prototype comes with an XML declaration for UTF-8.
///
/// Only tags, attributes, texts, children and comments are read, so a tree made by hand needs no spans, and a
/// `name` only where its tag is Unknown. An event's id is its `id` attribute, or else its name.
[[nodiscard]] QString writeXml(const Node &node);

/// The lines of \a node as a child of \a parent, without the last line feed.
[[nodiscard]] QString writeXml(const Node &node, Tag parent, const Layout &layout);

[[nodiscard]] QString escapedXmlText(QString text);
/// For a value between two of \a quote.
[[nodiscard]] QString escapedXmlValue(const QString &value, QChar quote);
/// `name="value"`.
[[nodiscard]] QString xmlAttribute(const QString &name, const QString &value);
[[nodiscard]] bool isXmlName(const QString &name);

} // namespace latchkey
