#include "format/compile/compilation.h"

#include "format/compile/expressionlexer.h"
#include "format/compile/expressionparser.h"
#include "format/tr.h"
#include "format/tree/linebreaks.h"

#include <QRegularExpression>

#include <algorithm>

namespace latchkey {

using format::Tr;
using namespace Qt::StringLiterals;

namespace {

constexpr qsizetype longestInsertion = 4096;

/// The brace that ends an insertion whose expression begins at \a from, or -1. One in a quote does not count.
qsizetype closingBrace(QStringView text, qsizetype from)
{
    text = text.left(from + longestInsertion);
    for (ExpressionToken token{.end = from};;) {
        token = nextExpressionToken(text, token.end);
        if (token.is(u"}"))
            return token.begin;
        if (token.kind == ExpressionToken::Kind::End || token.is(u"{"))
            return -1;
    }
}

/// Why the insertion that begins with \a text has no expression, or no end.
QString whyNoInsertion(QStringView text, bool isClosed)
{
    using Kind = ExpressionToken::Kind;
    const QStringView within = text.sliced(2).left(longestInsertion);
    for (ExpressionToken token = nextExpressionToken(within, 0);
         !isClosed && token.kind != Kind::End && !token.is(u"{");
         token = nextExpressionToken(within, token.end)) {
        if (token.spelling.contains(u'}'))
            return Tr::tr(
                "a quote is still open at the '}'; an apostrophe in it is written twice, as in 'It''s'");
    }
    return !isClosed && text.size() > longestInsertion
               ? Tr::tr("'${' needs an expression and a '}' within the limit of %1 characters")
                     .arg(longestInsertion)
               : Tr::tr("'${' needs an expression and a '}'; write '$${' for the plain characters");
}

/// Collapses white space across the pieces of one paragraph.
class LiteralWriter
{
public:
    explicit LiteralWriter(Text &text)
        : m_text(text)
    {}

    void write(QStringView written)
    {
        const QString piece = joinedLines(written.toString());
        const QString words = Written{piece}.collapsed();
        m_spacePending |= !piece.isEmpty() && isWhiteSpace(piece.front());
        if (words.isEmpty())
            return;
        flushSpace();
        m_text.literal += words.toStdString();
        m_spacePending = isWhiteSpace(piece.back());
    }

    void insert(Expression value)
    {
        flushSpace();
        m_text.insertions.push_back({m_text.literal.size(), std::move(value)});
    }

private:
    void flushSpace()
    {
        if (std::exchange(m_spacePending, false) && m_begun)
            m_text.literal += ' ';
        m_begun = true;
    }

    Text &m_text;
    bool m_begun = false;
    bool m_spacePending = false;
};

} // namespace

Text Compilation::prose(const Written &written, const Site &site)
{
    return written.isBlank() ? Text{} : prose(std::array{&written}, site);
}

Text Compilation::prose(const Node *node, const Site &site)
{
    if (!node)
        return {};
    if (node->children.empty())
        return prose(node->text, site);
    std::vector<const Written *> paragraphs{&node->text};
    for (const Node &child : node->children) {
        if (child.tag == Tag::Paragraph)
            paragraphs.push_back(&child.text);
    }
    std::erase_if(paragraphs, [](const Written *paragraph) { return paragraph->isBlank(); });
    return paragraphs.empty() ? Text{} : prose(paragraphs, site);
}

Text Compilation::prose(std::span<const Written *const> paragraphs, const Site &site)
{
    if (const auto translation = m_translator ? m_translator(useOf(paragraphs, site)) : std::nullopt)
        return prose(*translation, paragraphs.front()->span, site);
    Text text;
    for (const Written *paragraph : paragraphs)
        appendParagraph(text, *paragraph, site);
    return text;
}

TextUse Compilation::useOf(std::span<const Written *const> paragraphs, const Site &site) const
{
    QStringList source;
    for (const Written *paragraph : paragraphs)
        source += Written{joinedLines(paragraph->value)}.collapsed();
    const auto place = m_textPlaces.find(paragraphs.front());
    return {.text = source.join(u"\n\n"),
            .span = paragraphs.front()->span,
            .place = place == m_textPlaces.end() ? TextPlace() : place->second,
            .compile = [this, &site](const QString &expression) {
                return parseExpression(expression, site, story, names, document.sources);
            }};
}

// Plural forms become the rows of a table without an id, so the runtime knows no language's rules.
Text Compilation::prose(const Translation &translation, Span span, const Site &site)
{
    static const QRegularExpression blankLine(uR"(\n\s*\n)"_s);
    TextTable forms;
    for (const QString &form : translation.forms) {
        Text &text = forms.rows[std::to_string(forms.rows.size())];
        for (const QString &paragraph : form.trimmed().split(blankLine))
            appendParagraph(text, {paragraph, span}, site);
    }
    std::optional<Expression> index =
        forms.rows.size() > 1 ? expression({translation.formIndex, span}, site) : std::nullopt;
    if (!index)
        return std::move(forms.rows.begin()->second);
    const Expression lookup{.op = Operator::Lookup,
                            .type = Type::Text,
                            .table = story.textTables.add(std::move(forms)),
                            .operands = {std::move(*index)}};
    return {.insertions = {{0, lookup}}};
}

void Compilation::appendParagraph(Text &text, const Written &written, const Site &site)
{
    if (!text.empty())
        text.literal += "\n\n";
    const QStringView source = written.value;
    LiteralWriter writer(text);
    // In a story without variables or prototypes, "${" is probably meant literally, so a fault is only a
    // warning.
    resolver.setLenient(story.variables.empty() && story.prototypes.empty());
    qsizetype copied = 0;
    for (qsizetype at = source.indexOf(u"${"); at >= 0;
         at = source.indexOf(u"${", std::max(at + 2, copied))) {
        if (at > copied && source[at - 1] == u'$') {
            writer.write(source.sliced(copied, at - 1 - copied));
            copied = at;
            continue;
        }
        const qsizetype closing = closingBrace(source, at + 2);
        const Written inner = resolver.part(written, at + 2, std::max(closing, at + 2));
        if (inner.isBlank()) {
            resolver.report(resolver.part(written, at, at + 2).span,
                            whyNoInsertion(source.sliced(at), closing >= 0));
        } else if (std::optional<Expression> value = expression(inner, site)) {
            writer.write(source.sliced(copied, at - copied));
            addToGlossary(*value, inner.span, true);
            writer.insert(std::move(*value));
            copied = closing + 1;
        }
    }
    writer.write(source.sliced(copied));
    resolver.setLenient(false);
}

std::optional<QString> Compilation::translated(const QString &source, Span span, bool isQuoted) const
{
    const std::optional<Translation> translation =
        m_translator
            ? m_translator(
                  {.text = source, .span = span, .place = {.role = u"value"_s}, .isQuoted = isQuoted})
            : std::nullopt;
    return translation ? std::optional(joinedLines(translation->forms.front())) : std::nullopt;
}

void Compilation::addToGlossary(const Value &value, Span span, bool isQuoted)
{
    if (!m_translator || !value.isText())
        return;
    const QString source = QString::fromStdString(value.toText());
    if (std::ranges::none_of(source, [](QChar character) { return character.isLetter(); }))
        return;
    if (const std::optional<QString> translation = translated(source, span, isQuoted))
        story.glossary[value.toText()] = translation->toStdString();
}

void Compilation::addToGlossary(const Expression &expression, Span span, bool isQuoted)
{
    if (expression.op == Operator::Constant)
        addToGlossary(expression.constant, span, isQuoted);
    if (expression.op != Operator::Conditional && expression.op != Operator::Choose)
        return;
    for (std::size_t result = expression.op == Operator::Choose ? 0 : 1; result < expression.operands.size();
         ++result)
        addToGlossary(expression.operands[result], span, isQuoted);
}

} // namespace latchkey
