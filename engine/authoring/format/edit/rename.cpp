#include "format/edit/edit.h"

#include "format/compile/expressionlexer.h"
#include "format/edit/xmledits.h"
#include "format/script/scriptreader.h"
#include "format/tr.h"
#include "format/write/xmlwriter.h"

#include <algorithm>
#include <ranges>

namespace latchkey::edit {

using format::Tr;

namespace {

/// A text or an attribute's value, and how it is written.
struct WrittenValue
{
    const Node *node = nullptr;
    const Written *written = nullptr;
    ValueKind kind = ValueKind::None;
    bool isScript = false;
    Span scriptElement; ///< The content of the `<script>` around it, if there is one.
};

/// The parts of a value that become the name, as offsets into the value and as places.
struct Piece
{
    qsizetype begin = 0;
    qsizetype end = 0;
    Span place;
};

tl::unexpected<QString> indistinct(QStringView text)
{
    return failure(
        Tr::tr("The name cannot be told apart in '%1'. Change it there first.").arg(excerpt(text)));
}

class Renamer
{
public:
    /// In an expression, a Name is quoted or refused so that it still parses. A Text is inserted as it is.
    enum class Kind : std::uint8_t { Name, Text };

    Renamer(const Document &document, const std::vector<Span> &places, QString name, Kind kind)
        : m_sources(document.sources)
        , m_places(places.begin(), places.end())
        , m_name(std::move(name))
        , m_kind(kind)
    {
        visit(document.root, {});
        for (const Document::PrototypeFile &file : document.prototypeFiles)
            visit(file.root, {});
    }

    Result<Replacements> take();

private:
    void visit(const Node &node, Span scriptElement);
    void rename(const WrittenValue &value);
    std::vector<Piece> takePieces(const Written &written);
    [[nodiscard]] Result<QString> nameWithin(const WrittenValue &value, const Piece &piece) const;
    [[nodiscard]] bool isQuoted(Span span) const;
    void add(const WrittenValue &value, Span span, const QString &text);

    const Sources &m_sources;
    std::set<Span> m_places;
    QString m_name;
    Kind m_kind;
    Replacements m_replacements;
    QString m_refusal;
};

Result<Replacements> Renamer::take()
{
    if (!m_refusal.isEmpty())
        return failure(m_refusal);
    if (m_places.empty())
        return tidied(m_sources, std::move(m_replacements));
    const Span stray = *m_places.begin();
    return failure(
        Tr::tr("The name on line %1 of %2 cannot be changed here.")
            .arg(QString::number(m_sources.place(stray).line), m_sources[std::max(stray.file, 0)].path()));
}

void Renamer::visit(const Node &node, Span scriptElement)
{
    const ElementSpec &spec = specOf(node.tag);
    const bool isScript = scriptElement.isValid() || isScriptPath(m_sources[node.span.file].path())
                          || m_sources.importedAt(node.span.file).isValid();
    if (node.tag == Tag::Event && !isScript && m_places.erase(node.nameSpan) > 0)
        std::ranges::move(xml::renameEvent(m_sources, node, m_name), std::back_inserter(m_replacements));
    for (const Attribute &attribute : node.attributes) {
        if (const AttributeSpec *known = spec.attribute(attribute.name);
            known && attribute.value.span != node.nameSpan)
            rename({&node, &attribute.value, known->value.kind, isScript, scriptElement});
    }
    if (spec.text.kind == ValueKind::Script && !node.text.isBlank())
        scriptElement = node.text.span;
    for (const Node &child : node.children)
        visit(child, scriptElement);
    if (spec.text.kind != ValueKind::None && spec.text.kind != ValueKind::Script)
        rename({&node, &node.text, spec.text.kind, isScript, scriptElement});
}

void Renamer::rename(const WrittenValue &value)
{
    const Span whole = value.written->span;
    const std::vector<Piece> pieces = takePieces(*value.written);
    const bool isWord = value.isScript && !pieces.empty() && !isQuoted(whole);
    QString word = value.written->value;
    for (const Piece &piece : std::views::reverse(pieces)) {
        const Result<QString> name = nameWithin(value, piece);
        if (!name)
            m_refusal = name.error();
        else if (isWord)
            word.replace(piece.begin, piece.end - piece.begin, *name);
        else
            add(value, piece.place, value.isScript ? script::escaped(*name) : *name);
    }
    if (isWord)
        add(value, whole, script::spelled(word, value.kind, value.node->tag));
}

std::vector<Piece> Renamer::takePieces(const Written &written)
{
    std::vector<Piece> pieces;
    std::vector<Span> characters;
    auto place = m_places.lower_bound({written.span.file, written.span.begin, 0});
    while (written.span.isValid() && place != m_places.end() && contains(written.span, *place)) {
        if (characters.empty())
            characters = m_sources.characters(written.span, written.value);
        const auto indexOf = [&](int offset) {
            return std::ranges::lower_bound(characters, offset, {}, &Span::begin) - characters.begin();
        };
        pieces.push_back({indexOf(place->begin), indexOf(place->end), *place});
        place = m_places.erase(place);
    }
    return pieces;
}

Result<QString> Renamer::nameWithin(const WrittenValue &value, const Piece &piece) const
{
    const QStringView text = value.written->value;
    const qsizetype insertion =
        value.kind == ValueKind::Prose ? text.left(piece.begin).lastIndexOf(u"${") : -1;
    const bool isList = value.node->tag == Tag::String && insertion < 0;
    if (m_kind == Kind::Text || isList
        || (value.kind != ValueKind::Expression && value.kind != ValueKind::Prose))
        return m_name;

    if (value.kind == ValueKind::Prose && insertion < 0)
        return indistinct(text);
    const qsizetype start = insertion < 0 ? 0 : insertion + 2;
    return nameInExpression(text.sliced(start), piece.begin - start, piece.end - start, m_name);
}

bool Renamer::isQuoted(Span span) const
{
    const QStringView before = m_sources.text({span.file, 0, span.begin});
    return before.endsWith(u'"') || before.endsWith(u"&quot;") || before.endsWith(u"&#34;");
}

void Renamer::add(const WrittenValue &value, Span span, const QString &text)
{
    const Span whole = value.written->span;
    if (value.isScript && !value.scriptElement.isValid())
        m_replacements.push_back({span, text});
    else if (value.isScript || value.written == &value.node->text)
        m_replacements.push_back(
            {span, escapedAt(m_sources, value.isScript ? value.scriptElement : whole, span.begin, text)});
    else
        m_replacements.push_back({span, escapedXmlValue(text, m_sources[whole.file].text()[whole.end])});
}

} // namespace

Result<QString> nameInExpression(QStringView expression, qsizetype begin, qsizetype end, const QString &name)
{
    ExpressionToken token;
    do {
        token = nextExpressionToken(expression, token.end);
    } while (token.end <= begin && token.kind != ExpressionToken::Kind::End);
    if (token.end < end)
        return indistinct(expression);
    if (token.kind == ExpressionToken::Kind::Text) {
        const QString quote(token.spelling.front());
        return QString(name).replace(quote, quote + quote);
    }
    const ExpressionToken asRead = nextExpressionToken(name, 0);
    const bool isOperator = asRead.is(u"and") || asRead.is(u"or") || asRead.is(u"not");
    if (asRead.kind != ExpressionToken::Kind::Name || asRead.spelling != name || isOperator)
        return failure(Tr::tr("'%1' cannot stand in the expression '%2'.").arg(name, excerpt(expression)));
    return name;
}

Result<Replacements> replaceName(const Document &document, const std::vector<Span> &places,
                                 const QString &name)
{
    return Renamer(document, places, name, Renamer::Kind::Name).take();
}

Result<Replacements> replaceText(const Document &document, const std::vector<Span> &places,
                                 const QString &text)
{
    return Renamer(document, places, text, Renamer::Kind::Text).take();
}

} // namespace latchkey::edit
