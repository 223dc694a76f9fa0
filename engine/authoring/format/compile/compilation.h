#pragma once

#include "format/compile/compiler.h"
#include "format/compile/outliner.h"
#include "format/compile/resolver.h"
#include "format/compile/textplaces.h"

#include <span>

namespace latchkey {

/// What the parts of the compiler share, and the readers for the kinds of value.
/// A malformed value reads as absent: checkShape() has reported it.
class Compilation
{
public:
    Compilation(const Document &document, const Translator &translator, Diagnostics &diagnostics,
                Compiled &result);

    /// Enters \a name in \a table, and reports it if it is there already. Tells whether it is new.
    template <typename Id>
    bool declare(NameTable<Id> &table, const Written &name, Id id, bool anyCase = false)
    {
        const QString text = name.collapsed();
        // A name that is absent has been reported, and has no place for further findings.
        if (text.isEmpty() && !name.span.isValid())
            return false;
        const QString key = anyCase ? text.toCaseFolded() : text;
        const auto earlier = table.constFind(key);
        if (earlier != table.cend()) {
            reportRepeat(name, earlier->span);
            return false;
        }
        table.insert(key, {id, text, name.span});
        return true;
    }

    [[nodiscard]] Place place(const Node &node) const { return document.sources.place(node.span); }
    /// Notes that the story uses the file. Empty if \a name is blank.
    [[nodiscard]] std::string file(ValueKind kind, const Written &name);
    /// Like file(), but the name of a font family is not noted as a file.
    [[nodiscard]] std::string font(const Written &name);
    /// The position of the value among the words that the vocabulary allows.
    [[nodiscard]] static std::optional<int> word(const Node &node, QStringView attribute);
    [[nodiscard]] std::optional<Expression> expression(const Written &written, const Site &site);
    /// Reports \a use unless the story follows the pointer.
    void requirePointer(Span use);
    /// Whether the story is played in real time. If not, it reports \a feature as an error.
    bool requireRealTime(const Written &feature);
    /// The `value` of a variable or a state. Its type is \a type, else the attribute `type`, else inferred
    /// from how the value is written.
    [[nodiscard]] std::optional<Value> initialValue(const Node &node, std::optional<Type> type = {});
    [[nodiscard]] VariableId addVariable(const Node &node, Variable::Scope scope,
                                         const std::string &keyPrefix);

    [[nodiscard]] Text prose(const Written &written, const Site &site);
    /// The node's text, and its paragraphs. Empty for a null node.
    [[nodiscard]] Text prose(const Node *node, const Site &site);
    /// The translation, if any, of a text that may be shown anywhere and has no `${...}` to fill in.
    [[nodiscard]] std::optional<QString> translated(const QString &source, Span span,
                                                    bool isQuoted = false) const;
    /// Makes a text that a variable or a state may hold translatable.
    void addToGlossary(const Value &value, Span span, bool isQuoted = false);
    void addToGlossary(const Expression &expression, Span span, bool isQuoted = false);

    const Document &document;
    Diagnostics &diagnostics;
    Story &story;
    Names &names;
    Resolver resolver;
    Outliner outliner;
    /// Each expression that reads where a walker stands. Which of these are heroes is known only at the end.
    std::vector<std::pair<ThingId, Span>> positionReads;

private:
    [[nodiscard]] bool isRealTime() const;
    [[nodiscard]] Value initialCollection(const Node &node, bool isDictionary);
    void reportRepeat(const Written &name, Span earlier);
    void notePositionReads(const Expression &expression, Span use);
    [[nodiscard]] Text prose(std::span<const Written *const> paragraphs, const Site &site);
    [[nodiscard]] TextUse useOf(std::span<const Written *const> paragraphs, const Site &site) const;
    [[nodiscard]] Text prose(const Translation &translation, Span span, const Site &site);
    void appendParagraph(Text &text, const Written &written, const Site &site);

    const Translator &m_translator;
    TextPlaces m_textPlaces; ///< Empty without a translator.
    CrossReference &m_crossReference;
};

} // namespace latchkey
