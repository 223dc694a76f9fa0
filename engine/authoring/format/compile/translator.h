#pragma once

#include "format/tree/source.h"
#include "model/expression.h"

#include <QStringList>

#include <functional>

namespace latchkey {

/// Where a text stands, in terms that outlast changes to other lines of the story.
struct TextPlace
{
    /// The ids around it and its speaker, such as "hall/greet/anna". It is empty for a text that a variable
    /// or a state holds, which may be shown anywhere.
    QString path;
    QString role; ///< For translators, such as "said by Anna" or "description".
};

/// A text that a player may read, at one of its places.
struct TextUse
{
    QString text; ///< With white space collapsed, and a blank line between paragraphs.
    Span span;
    TextPlace place;
    /// Tries an expression as if it stood in the text, and leaves no trace in the story. It is null if the
    /// text is not filled in, and must not be called once the Translator has returned.
    std::function<Result<Expression>(const QString &expression)> compile;
    /// It is quoted in the `${...}` of another text, whose translation covers it. So it may have an entry of
    /// its own, but needs none.
    bool isQuoted = false;
};

struct Translation
{
    QStringList forms; ///< One, or one for each plural form.
    QString formIndex; ///< Among several forms, an expression for the position of the one to show.
};

/// Called for every text that a player may read. Gives its translation, or nothing to keep the text.
using Translator = std::function<std::optional<Translation>(const TextUse &use)>;

} // namespace latchkey
