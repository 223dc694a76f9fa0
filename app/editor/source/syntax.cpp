#include "editor/source/syntax.h"

#include "format/script/scriptreader.h"
#include "scenario/scenario.h"

#include <QRegularExpression>

namespace latchkey::editor {

using namespace Qt::StringLiterals;

namespace {

/// A comment or a tag that began further back than this is not known to be one.
constexpr qsizetype lookBack = 1 << 17;

qsizetype safeStart(QStringView text, Syntax syntax, qsizetype offset)
{
    if (syntax == Syntax::Scenario)
        return offset;
    const qsizetype earliest = std::max<qsizetype>(offset - lookBack, 0);
    const QStringView before = text.sliced(earliest, offset - earliest);
    const bool isXml = syntax == Syntax::Xml;
    const qsizetype comment = before.lastIndexOf(isXml ? u"<!--"_s : u"/*"_s);
    if (comment >= 0 && before.indexOf(isXml ? u"-->"_s : u"*/"_s, comment) < 0)
        return earliest + comment;
    const qsizetype tag = isXml ? before.lastIndexOf(u'<') : -1;
    return tag < 0 ? offset : earliest + tag;
}

/// The groups of \a pattern are the kinds of token, in their order.
void collect(std::vector<Token> &tokens, const QRegularExpression &pattern, const QString &text,
             qsizetype start)
{
    for (const QRegularExpressionMatch &match : pattern.globalMatch(text)) {
        const int group = match.lastCapturedIndex();
        tokens.push_back({static_cast<Token::Kind>(group - 1),
                          static_cast<int>(start + match.capturedStart(group)),
                          static_cast<int>(start + match.capturedEnd(group))});
    }
}

} // namespace

Syntax syntaxOf(const QString &path)
{
    if (isScenarioPath(path))
        return Syntax::Scenario;
    return isScriptPath(path) ? Syntax::Script : Syntax::Xml;
}

std::vector<Token> tokensBetween(QStringView text, Syntax syntax, int begin, int end)
{
    static const QRegularExpression xml(uR"((<!--[\s\S]*?(?:-->|\z)|<\?[^>]*>?))"
                                        uR"(|(</?[^\s<>/]*|/?>))"
                                        uR"(|([^\s<>="']+)(?=\s*=\s*["']))"
                                        uR"(|=\s*("[^"<]*"?|'[^'<]*'?))"_s);
    static const QRegularExpression script(uR"((//[^\r\n]*|/\*[\s\S]*?(?:\*/|\z)))"
                                           uR"(|(?:^|(?<=[\r\n{]))[ \t]*((?:abstract[ \t]+)?[^\s"{}/$]+))"
                                           uR"(|(\$[^\s{}"]+))"
                                           uR"(|("(?:[^"\\]|\\.)*+"?))"_s);
    static const QRegularExpression scenario(
        uR"((*ANYCRLF)^[ \t]*(?:(#.*)|((?!expect\s)\S+)|(\S+[ \t]+\S+)))"_s,
        QRegularExpression::MultilineOption);
    static const QRegularExpression insertion(uR"(()()()()(\$\{[^}\r\n]*\}|&#?\w+;))"_s);

    const qsizetype start = safeStart(text, syntax, begin);
    const QString window = text.sliced(start, end - start).toString();
    std::vector<Token> tokens;
    collect(tokens,
            syntax == Syntax::Xml      ? xml
            : syntax == Syntax::Script ? script
                                       : scenario,
            window, start);
    if (syntax != Syntax::Scenario)
        collect(tokens, insertion, window, start);
    return tokens;
}

} // namespace latchkey::editor
