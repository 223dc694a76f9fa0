#include "format/voice/wordings.h"

#include <algorithm>
#include <span>

namespace latchkey {

namespace {

constexpr std::size_t mostWordings = 64;

/// Nothing if there are too many, or if only play can tell them.
using Wordings = std::optional<std::vector<std::string>>;

Wordings spellOut(const Story &story, const Text &text);

void addAlternatives(Wordings &all, const Wordings &more)
{
    if (all && more && all->size() + more->size() <= mostWordings)
        all->insert(all->end(), more->begin(), more->end());
    else
        all.reset();
}

Wordings rowsOf(const Story &story, const Expression &lookup)
{
    const std::map<std::string, Text> &rows = story.textTables[lookup.table].rows;
    if (const Expression &key = lookup.operands.front(); key.op == Operator::Constant) {
        const auto row = rows.find(key.constant.toShownText());
        return spellOut(story, row == rows.end() ? Text() : row->second);
    }
    // A key that has no row gives an empty text.
    Wordings all = spellOut(story, Text());
    for (auto row = rows.begin(); all && row != rows.end(); ++row)
        addAlternatives(all, spellOut(story, row->second));
    return all;
}

Wordings valuesOf(const Story &story, const Expression &expression)
{
    if (expression.op == Operator::Constant)
        return std::vector{expression.constant.toShownText()};
    if (expression.op == Operator::Lookup)
        return rowsOf(story, expression);
    if (expression.op != Operator::Conditional && expression.op != Operator::Choose)
        return std::nullopt;
    Wordings all(std::in_place);
    for (const Expression &branch :
         std::span(expression.operands).subspan(expression.op == Operator::Choose ? 0 : 1))
        addAlternatives(all, valuesOf(story, branch));
    return all;
}

Wordings spellOut(const Story &story, const Text &text)
{
    std::vector<std::string> beginnings(1);
    std::size_t copied = 0;
    for (const Text::Insertion &insertion : text.insertions) {
        const Wordings values = valuesOf(story, insertion.value);
        if (!values || beginnings.size() * values->size() > mostWordings)
            return std::nullopt;
        const std::string between = text.literal.substr(copied, insertion.offset - copied);
        for (const std::string &beginning : std::exchange(beginnings, {})) {
            for (const std::string &value : *values) {
                const auto translation = story.glossary.find(value);
                beginnings.push_back(beginning + between);
                beginnings.back() += translation == story.glossary.end() ? value : translation->second;
            }
        }
        copied = insertion.offset;
    }
    for (std::string &beginning : beginnings)
        beginning.append(text.literal, copied);
    return beginnings;
}

} // namespace

QStringList wordingsOf(const Story &story, const Text &text)
{
    QStringList wordings;
    if (const Wordings all = spellOut(story, text))
        std::ranges::transform(*all, std::back_inserter(wordings), &QString::fromStdString);
    else if (const QString words = QString::fromStdString(withGaps(story, text));
             std::ranges::any_of(words, [](QChar it) { return it.isLetter(); }))
        wordings += words;
    return wordings;
}

} // namespace latchkey
