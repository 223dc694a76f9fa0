#include "format/script/ogretree.h"

#include "format/script/ogreparser.h"
#include "format/script/statement.h"

#include <QJsonObject>

#include <array>

namespace latchkey::script {

using namespace Qt::StringLiterals;
using Kind = SyntaxNode::Kind;

namespace {

struct TreeWriter
{
    const Source &source;
    QStringView text;
    const std::vector<SyntaxNode> &nodes;

    [[nodiscard]] QString token(const SyntaxNode &node, bool isBase) const
    {
        const QStringView spelling = text.sliced(node.begin, node.end - node.begin);
        if (node.kind == Kind::Colon || node.kind == Kind::LeftBrace || node.kind == Kind::RightBrace)
            return {};
        if (node.kind != Kind::Quote)
            return spelling.toString();
        const QString value = unescapedAsOgre(spelling.sliced(1).chopped(1));
        return isBase ? u'"' + value + u'"' : value;
    }

    [[nodiscard]] QJsonArray siblings(int first, int after, bool areBases) const
    {
        static constexpr std::array types{"word"_L1,   "quote"_L1,  "variable"_L1, "colon"_L1,
                                          "lbrace"_L1, "rbrace"_L1, "import"_L1,   "set"_L1};
        const int markLength = source.encoding().byteOrderMark ? 1 : 0;
        QJsonArray list;
        for (int index = first; index < after; index = nodes[index].after) {
            const SyntaxNode &node = nodes[index];
            list += QJsonObject{{"type"_L1, types[static_cast<std::size_t>(node.kind)]},
                                {"token"_L1, token(node, areBases)},
                                {"line"_L1, source.lineAt(std::max(node.end - 1 - markLength, 0))},
                                {"children"_L1, siblings(index + 1, node.after, node.kind == Kind::Colon)}};
        }
        return list;
    }
};

} // namespace

std::optional<QJsonArray> ogreTree(const Sources &sources, int file, Diagnostics &diagnostics)
{
    const Source &source = sources[file];
    const bool marked = source.encoding().byteOrderMark;
    const QString text = marked ? QChar(QChar::ByteOrderMark) + source.text() : source.text();
    const auto tree = parseAsOgre(text);
    if (tree)
        return TreeWriter{source, text, tree->nodes}.siblings(0, static_cast<int>(tree->nodes.size()), false);

    // The mark is no part of the source's text.
    SyntaxError error = tree.error();
    if (marked) {
        error.offset = std::max(error.offset - 1, 0);
        if (error.suspect)
            --*error.suspect;
    }
    report(error, {source.text(), {file}}, diagnostics);
    return std::nullopt;
}

} // namespace latchkey::script
