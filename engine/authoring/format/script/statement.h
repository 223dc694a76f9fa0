#pragma once

#include "format/script/parser.h"
#include "format/tree/diagnostic.h"
#include "format/tree/node.h"

namespace latchkey::script {

struct Argument
{
    enum class Kind : std::uint8_t { Word, Quote, Variable };

    Written written;
    Kind kind = Kind::Word;

    [[nodiscard]] bool isPresent() const { return written.span.isValid(); }
    /// The span of the argument, including any quote marks.
    [[nodiscard]] Span token() const;
};

/// A statement of a story's script, with its values read and its comments attached.
struct Statement
{
    enum class Kind : std::uint8_t {
        Plain,
        Abstract, ///< `word` is the class, and the first argument the name.
        Import,   ///< The arguments are what is imported, and the file.
        Set,      ///< The arguments are the variable and its value.
    };

    Kind kind = Kind::Plain;
    Argument word;
    std::vector<Argument> arguments;
    std::vector<Argument> bases;
    std::vector<Statement> body;
    Span span;
    Span block;           ///< With its braces; invalid if there is none.
    QStringList comments; ///< Above it, and on its last line.
    QStringList commentsInside;
};

/// A script, and where it stands in a story's sources.
struct ScriptText
{
    QStringView text;
    Span whole;
    /// Where each character stands, if XML spells some of them otherwise.
    std::vector<Span> places;

    [[nodiscard]] Span span(int begin, int end) const;
};

void report(const SyntaxError &error, const ScriptText &script, Diagnostics &diagnostics);

/// The script's statements, as the body of one without a word. Nothing, after an error, if its syntax is
/// broken.
[[nodiscard]] std::optional<Statement> readStatements(const ScriptText &script, Diagnostics &diagnostics);

} // namespace latchkey::script
