#pragma once

#include "editor/project/address.h"

#include <QIcon>

namespace latchkey::editor {

/// What an action or a condition does, in the author's language.
struct Sentence
{
    enum class Style : std::uint8_t { Value, Remark };

    struct Part
    {
        qsizetype begin = 0;
        qsizetype length = 0;
        Style style = Style::Value;
    };

    QString text;
    std::vector<Part> parts; ///< A value may lie within a remark, and then comes after it.
};

/// \a node stands in a \a parent. A value that it lacks shows as an ellipsis. Empty for an element that is no
/// part of an event or a sheet.
[[nodiscard]] Sentence sentenceOf(const Node &node, Tag parent);
/// A `say` as a screenplay has it, without its speaker. Anything else as sentenceOf() gives it.
[[nodiscard]] Sentence scriptLineOf(const Node &node, Tag parent);

/// A text that the player reads, on one line.
[[nodiscard]] QString proseOf(const Written &text);

/// One line that says what an element is: its id, or else its sentence or its values.
[[nodiscard]] QString captionOf(const Member &member);

/// Where an element is, such as "hall › knock".
[[nodiscard]] QString breadcrumbsOf(const Address &address);
/// The same for the element at \a span. Outside any element, it is the path of the file.
[[nodiscard]] QString breadcrumbsOf(const Document &document, Span span);

/// By default in the colour of text.
[[nodiscard]] QIcon iconOf(Tag tag, const QColor &colour = {});

/// \a text in the form in which a tooltip shows it as it is, and never as markup.
[[nodiscard]] QString plainToolTip(const QString &text);

} // namespace latchkey::editor
