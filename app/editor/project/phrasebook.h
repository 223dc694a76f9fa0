#pragma once

#include <span>

namespace latchkey::editor {

/// How an element, or one of its attributes, is put into words.
struct Phrase
{
    const char *name;
    /// When it applies: always if this is empty, else "to" if that attribute has a value, or "to=back" if it
    /// has this one. A dot stands for the element's text. The first phrase that applies is taken.
    const char *when;
    /// Untranslated. "{to}" stands for an attribute's value, and "{}" for the element's text.
    const char *text;
};

/// Whole sentences.
[[nodiscard]] std::span<const Phrase> statementPhrases();
/// What follows "if", for the conditions that can be negated.
[[nodiscard]] std::span<const Phrase> testPhrases();
/// For the attributes that their element's phrase leaves out.
[[nodiscard]] std::span<const Phrase> attributePhrases();

} // namespace latchkey::editor
