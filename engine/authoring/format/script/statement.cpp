#include "format/script/statement.h"

#include "format/tr.h"

namespace latchkey::script {

using format::Tr;

namespace {

class StatementReader
{
public:
    StatementReader(const ScriptText &script, const SyntaxTree &tree, Diagnostics &diagnostics)
        : m_script(script)
        , m_nodes(tree.nodes)
        , m_comment(tree.comments.begin())
        , m_commentsEnd(tree.comments.end())
        , m_diagnostics(diagnostics)
    {}

    std::optional<Statement> read();

private:
    void readBody(Statement &owner, int first, int after, int closing);
    Statement readStatement(int index, int limit);
    void markAbstract(Statement &statement);
    [[nodiscard]] Argument argument(const SyntaxNode &node) const;
    QStringList commentsBefore(int offset);
    [[nodiscard]] int lineEnd(int from, int limit) const;

    const ScriptText &m_script;
    const std::vector<SyntaxNode> &m_nodes;
    std::vector<Token>::const_iterator m_comment;
    std::vector<Token>::const_iterator m_commentsEnd;
    Diagnostics &m_diagnostics;
    bool m_broken = false;
};

std::optional<Statement> StatementReader::read()
{
    Statement file{.span = m_script.whole};
    readBody(file, 0, static_cast<int>(m_nodes.size()), static_cast<int>(m_script.text.size()));
    return m_broken ? std::nullopt : std::optional(std::move(file));
}

void StatementReader::readBody(Statement &owner, int first, int after, int closing)
{
    for (int index = first; index < after; index = m_nodes[index].after) {
        const int next = m_nodes[index].after;
        owner.body.push_back(readStatement(index, next < after ? m_nodes[next].begin : closing));
    }
    owner.commentsInside = commentsBefore(closing);
}

Statement StatementReader::readStatement(int index, int limit)
{
    using enum SyntaxNode::Kind;
    const SyntaxNode &head = m_nodes[index];
    const int end = m_nodes[head.after - 1].end;
    Statement statement{.word = argument(head), .span = m_script.span(head.begin, end)};
    if (head.kind != Word)
        statement.kind = head.kind == Import ? Statement::Kind::Import : Statement::Kind::Set;

    for (int part = index + 1; part < head.after; part = m_nodes[part].after) {
        const SyntaxNode &node = m_nodes[part];
        if (node.kind == Colon) {
            for (int base = part + 1; base < node.after; ++base)
                statement.bases.push_back(argument(m_nodes[base]));
        } else if (node.kind == LeftBrace) {
            statement.block = m_script.span(node.begin, end);
            statement.comments = commentsBefore(node.begin);
            readBody(statement, part + 1, node.after, end - 1);
        } else if (node.kind != RightBrace) {
            statement.arguments.push_back(argument(node));
        }
    }
    statement.comments += commentsBefore(lineEnd(end, limit));
    if (statement.word.written.value == u"abstract")
        markAbstract(statement);
    return statement;
}

void StatementReader::markAbstract(Statement &statement)
{
    if (statement.arguments.size() < 2) {
        m_diagnostics.error(statement.word.written.span,
                            Tr::tr("'abstract' needs a kind and a name, as in: abstract hitbox door"));
        m_broken = true;
        return;
    }
    statement.kind = Statement::Kind::Abstract;
    statement.word = statement.arguments.front();
    statement.arguments.erase(statement.arguments.begin());
}

Argument StatementReader::argument(const SyntaxNode &node) const
{
    const int marks = node.kind == SyntaxNode::Kind::Quote ? 1 : 0;
    const Span span = m_script.span(node.begin + marks, node.end - marks);
    const QStringView inside = m_script.text.sliced(node.begin + marks, node.end - node.begin - 2 * marks);
    if (marks > 0)
        return {{unescaped(inside), span}, Argument::Kind::Quote};
    return {{inside.toString(), span},
            node.kind == SyntaxNode::Kind::Variable ? Argument::Kind::Variable : Argument::Kind::Word};
}

QStringList StatementReader::commentsBefore(int offset)
{
    QStringList comments;
    for (; m_comment != m_commentsEnd && m_comment->begin < offset; ++m_comment) {
        const QStringView comment = m_script.text.sliced(m_comment->begin, m_comment->end - m_comment->begin);
        comments += comment.sliced(2).chopped(comment.startsWith(u"/*") ? 2 : 0).toString();
    }
    return comments;
}

int StatementReader::lineEnd(int from, int limit) const
{
    while (from < limit && m_script.text[from] != u'\n' && m_script.text[from] != u'\r')
        ++from;
    return from;
}

} // namespace

Span Argument::token() const
{
    const int marks = kind == Kind::Quote ? 1 : 0;
    return {written.span.file, written.span.begin - marks, written.span.end + marks};
}

Span ScriptText::span(int begin, int end) const
{
    if (places.empty())
        return {whole.file, whole.begin + begin, whole.begin + end};
    const int first = begin < std::ssize(places) ? places[begin].begin : places.back().end;
    return {whole.file, first, end > begin ? places[end - 1].end : first};
}

void report(const SyntaxError &error, const ScriptText &script, Diagnostics &diagnostics)
{
    QStringList notes;
    if (error.suspect) {
        notes += Tr::tr("by the indentation, the '{' on line %1 lacks its '}'")
                     .arg(diagnostics.lineOf(script.span(*error.suspect, *error.suspect)));
    }
    diagnostics.error(script.span(error.offset, error.offset + 1), error.message, notes);
}

std::optional<Statement> readStatements(const ScriptText &script, Diagnostics &diagnostics)
{
    const auto tree = parse(script.text);
    if (tree)
        return StatementReader(script, *tree, diagnostics).read();
    report(tree.error(), script, diagnostics);
    return std::nullopt;
}

} // namespace latchkey::script
